package dev.jtablegen.machine.registers;

import dev.jtablegen.machine.sets.BitSets;
import dev.jtablegen.model.DefRecord;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A place that a sub-register can have in a register. */
public final class SubRegIndex extends Enumerated {
  /** An offset or size that is not known, as LLVM's 16-bit tables spell it. */
  public static final int UNKNOWN = 0xFFFF;

  final String namespace;

  /** In bits, for each mode. */
  final int[] offsets;

  final int[] sizes;

  /** The indices that fill this place side by side, if any do. */
  List<SubRegIndex> pieces = List.of();

  /** Whether only artificial registers are found here. */
  boolean artificial = true;

  /** Whether every register that has this index is covered by its sub-registers. */
  boolean onlyInCoveredRegisters = true;

  /** The ids of the indices that can follow this one. With none, it is a lane. */
  final BitSet inners = new BitSet();

  /** Those of them that lead to different indices in different registers. */
  final BitSet ambiguousInners = new BitSet();

  private @Nullable SubRegIndex[] compositions = {};

  SubRegIndex(int id, String name, String namespace, DefRecord origin, int modes) {
    super(name, origin);
    this.id = id;
    this.namespace = namespace;
    this.offsets = new int[modes];
    this.sizes = new int[modes];
    Arrays.fill(offsets, UNKNOWN);
    Arrays.fill(sizes, UNKNOWN);
  }

  @Override
  public String namespace() {
    return namespace;
  }

  public int offset(int mode) {
    return offsets[mode];
  }

  public int size(int mode) {
    return sizes[mode];
  }

  /** The ids of the indices that, after this one, lead to the same index in every register. */
  public int[] certainInnerIds() {
    BitSet certain = (BitSet) inners.clone();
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

  /** What {@link #then} gives for each of {@link #inners}. */
  List<SubRegIndex> composites() {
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
    inners.set(inner.id);
    return composite;
  }
}
