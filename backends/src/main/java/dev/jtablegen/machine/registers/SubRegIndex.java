package dev.jtablegen.machine.registers;

import dev.jtablegen.machine.sets.BitSets;
import dev.jtablegen.model.DefRecord;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A place that a sub-register can have in a register. Ids start at 1. */
public final class SubRegIndex {
  /** An offset or size that is not known, as LLVM's 16-bit tables spell it. */
  public static final int UNKNOWN = 0xFFFF;

  final int id;
  final String name;
  final String namespace;

  /** Its own def or, if it was inferred, that of an index it was made from. */
  final DefRecord origin;

  /** In bits, for each mode. */
  final int[] offsets;

  final int[] sizes;

  /** The indices that fill this place side by side, if any do. */
  List<SubRegIndex> pieces = List.of();

  /** Whether only artificial registers are found here. */
  boolean artificial = true;

  /** Whether every register that has this index is covered by its sub-registers. */
  boolean onlyInCoveredRegisters = true;

  /** The ids of the indices that, after this one, lead to different ones in different registers. */
  final BitSet ambiguousInners = new BitSet();

  private @Nullable SubRegIndex[] compositions = {};

  SubRegIndex(int id, String name, String namespace, DefRecord origin, int modes) {
    this.id = id;
    this.name = name;
    this.namespace = namespace;
    this.origin = origin;
    this.offsets = new int[modes];
    this.sizes = new int[modes];
    Arrays.fill(offsets, UNKNOWN);
    Arrays.fill(sizes, UNKNOWN);
  }

  public String name() {
    return name;
  }

  public int id() {
    return id;
  }

  public String namespace() {
    return namespace;
  }

  public DefRecord origin() {
    return origin;
  }

  public int offset(int mode) {
    return offsets[mode];
  }

  public int size(int mode) {
    return sizes[mode];
  }

  /** Those of {@link #innerIds} that lead to the same index in every register. */
  public int[] certainInnerIds() {
    BitSet certain = BitSets.of(innerIds());
    certain.andNot(ambiguousInners);
    return BitSets.toArray(certain);
  }

  boolean isDeclared() {
    return name.equals(origin.name());
  }

  boolean isDeclaredComposite() {
    return isDeclared() && !origin.getDefs("ComposedOf").isEmpty();
  }

  /** The one index that leads where this and then {@code inner} do. */
  public @Nullable SubRegIndex then(SubRegIndex inner) {
    return inner.id < compositions.length ? compositions[inner.id] : null;
  }

  /** Whether nothing lies inside this index, which makes it a lane. */
  boolean isLeaf() {
    return compositions.length == 0;
  }

  /** The ids of the indices that can follow this one, ascending. */
  public int[] innerIds() {
    int[] ids = new int[compositions.length];
    int count = 0;
    for (int inner = 0; inner < compositions.length; inner++) {
      if (compositions[inner] != null) {
        ids[count++] = inner;
      }
    }
    return Arrays.copyOf(ids, count);
  }

  /** What {@link #then} gives for each of {@link #innerIds}. */
  public List<SubRegIndex> composites() {
    List<SubRegIndex> composites = new ArrayList<>();
    for (SubRegIndex composite : compositions) {
      if (composite != null) {
        composites.add(composite);
      }
    }
    return composites;
  }

  /**
   * Records that this and then {@code inner} lead to {@code composite}, which gets its range from
   * them if it has none. Returns what they are now taken to lead to: an earlier answer stands.
   */
  SubRegIndex compose(SubRegIndex inner, SubRegIndex composite) {
    for (int mode = 0; mode < offsets.length; mode++) {
      if (composite.offsets[mode] == UNKNOWN
          && offsets[mode] != UNKNOWN
          && inner.offsets[mode] != UNKNOWN) {
        composite.offsets[mode] = (char) (offsets[mode] + inner.offsets[mode]);
        composite.sizes[mode] = inner.sizes[mode];
      }
    }
    SubRegIndex earlier = then(inner);
    if (earlier != null) {
      return earlier;
    }
    if (inner.id >= compositions.length) {
      compositions = Arrays.copyOf(compositions, inner.id + inner.id / 2 + 1);
    }
    compositions[inner.id] = composite;
    return composite;
  }
}
