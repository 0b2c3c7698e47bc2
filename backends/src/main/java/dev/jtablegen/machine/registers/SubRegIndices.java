package dev.jtablegen.machine.registers;

import dev.jtablegen.diagnostics.Diagnostics;
import dev.jtablegen.machine.target.Independently;
import dev.jtablegen.machine.types.HwModes;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.RecordSet;
import dev.jtablegen.model.UniqueNames;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** All the sub-register indices: the declared ones, then the inferred in order of first need. */
final class SubRegIndices {
  private static final int MAX_INDICES = 8192;

  private final List<SubRegIndex> all = new ArrayList<>();
  private final Map<DefRecord, SubRegIndex> declared = new HashMap<>();
  private final UniqueNames names = new UniqueNames();
  private final HwModes modes;

  SubRegIndices(RecordSet records, HwModes modes, Diagnostics diagnostics) {
    this.modes = modes;
    Independently.map(records.instancesOf("SubRegIndex"), diagnostics, this::declare);
    Independently.map(all, diagnostics, this::link);
  }

  /** In order of id. */
  List<SubRegIndex> all() {
    return all;
  }

  SubRegIndex get(int id) {
    return all.get(id - 1);
  }

  /** The length of an array that is indexed by id. */
  int idLimit() {
    return all.size() + 1;
  }

  /** The indices that a field lists. */
  List<SubRegIndex> listedIn(DefRecord owner, String field) {
    List<SubRegIndex> listed = new ArrayList<>();
    for (DefRecord def : owner.getDefs(field)) {
      SubRegIndex index = declared.get(def);
      if (index == null) {
        throw RegisterProblem.INDEX_PARTS.thrownAbout(owner, field, "only indices");
      }
      listed.add(index);
    }
    return listed;
  }

  /** The index for {@code outer} and then {@code inner}, made up if there is none. */
  SubRegIndex composite(SubRegIndex outer, SubRegIndex inner) {
    SubRegIndex known = outer.then(inner);
    return known != null
        ? known
        : outer.compose(
            inner, add(outer.name + "_then_" + inner.name, outer.namespace, outer.origin));
  }

  /** Makes up an index for several others side by side. */
  SubRegIndex concatenate(List<SubRegIndex> pieces) {
    List<String> words = new ArrayList<>();
    for (SubRegIndex piece : pieces) {
      words.add(piece.name);
    }
    SubRegIndex first = pieces.get(0);
    SubRegIndex whole = add(String.join("_", words), first.namespace, first.origin);
    whole.pieces = pieces;
    for (int mode = 0; mode < modes.count(); mode++) {
      int size = 0;
      int end = first.offsets[mode];
      boolean contiguous = true;
      for (SubRegIndex piece : pieces) {
        contiguous &= size != SubRegIndex.UNKNOWN && piece.offsets[mode] == end;
        end = piece.offsets[mode] + piece.sizes[mode];
        size = Math.min(SubRegIndex.UNKNOWN, size + piece.sizes[mode]);
      }
      whole.sizes[mode] = size;
      whole.offsets[mode] = contiguous ? first.offsets[mode] : SubRegIndex.UNKNOWN;
    }
    return whole;
  }

  /** Every index, each before those that lie inside it, and otherwise by id. */
  List<SubRegIndex> outermostFirst() {
    Deque<SubRegIndex> order = new ArrayDeque<>();
    prepend(all, new BitSet(), order);
    return List.copyOf(order);
  }

  /** Puts the indices not yet {@code seen} at the front of the order, each before those in it. */
  private static void prepend(List<SubRegIndex> indices, BitSet seen, Deque<SubRegIndex> order) {
    for (int i = indices.size() - 1; i >= 0; i--) {
      SubRegIndex index = indices.get(i);
      if (!seen.get(index.id)) {
        seen.set(index.id);
        prepend(index.composites(), seen, order);
        order.addFirst(index);
      }
    }
  }

  private SubRegIndex declare(DefRecord def) {
    SubRegIndex index = add(def.name(), def.findString("Namespace").orElse(""), def);
    declared.put(def, index);
    @Nullable DefRecord[] ranges = modes.select(def, "SubRegRanges");
    for (int mode = 0; mode < ranges.length; mode++) {
      DefRecord range = Objects.requireNonNullElse(ranges[mode], def);
      index.offsets[mode] =
          (char) RegisterProblem.inRange(range, "Offset", -1, SubRegIndex.UNKNOWN);
      index.sizes[mode] = (char) RegisterProblem.inRange(range, "Size", -1, SubRegIndex.UNKNOWN);
    }
    return index;
  }

  private SubRegIndex link(SubRegIndex index) {
    DefRecord def = index.origin;
    List<SubRegIndex> steps = listedIn(def, "ComposedOf");
    if (steps.size() == 2) {
      SubRegIndex first = steps.get(0).compose(steps.get(1), index);
      if (first != index) {
        throw RegisterProblem.COMPOSITION_REDEFINED.thrownAt(
            def, index.name, steps.get(0).name, steps.get(1).name, first.name);
      }
    } else if (!steps.isEmpty()) {
      throw RegisterProblem.INDEX_PARTS.thrownAt(def, index.name, "ComposedOf", "two indices");
    }
    index.pieces = listedIn(def, "CoveringSubRegIndices");
    if (index.pieces.size() == 1) {
      throw RegisterProblem.INDEX_PARTS.thrownAt(
          def, index.name, "CoveringSubRegIndices", "two or more indices");
    }
    return index;
  }

  private SubRegIndex add(String name, String namespace, DefRecord origin) {
    if (all.size() == MAX_INDICES) {
      throw RegisterProblem.REGISTER_LIMIT.thrownAt(
          origin, name, MAX_INDICES, "sub-register indices");
    }
    SubRegIndex index =
        new SubRegIndex(idLimit(), names.claim(name), namespace, origin, modes.count());
    all.add(index);
    return index;
  }
}
