package dev.jtablegen.backend.registers;

import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Which classes have all their sub-registers at an index in which other classes. */
final class Projections {
  private final List<RegisterClass> classes;

  /** By inner class id and index id, the ids of the outer classes. */
  private final @Nullable BitSet[][] outers;

  /** By outer class id and index id, the ids of the inner classes. */
  private final @Nullable BitSet[][] inners;

  Projections(
      ClassInference inference,
      List<RegisterClass> classes,
      SubRegIndices indices,
      List<SubRegIndex> outermostFirst) {
    this.classes = classes;
    this.outers = new BitSet[classes.size()][indices.idLimit()];
    this.inners = new BitSet[classes.size()][indices.idLimit()];
    // For each class, the ids of the indices at which it is inner.
    BitSet[] places = new BitSet[classes.size()];
    for (RegisterClass inner : classes) {
      places[inner.id] = new BitSet();
    }
    for (ClassInference.Projection checked : inference.projections) {
      entry(outers[checked.inner().id], checked.index().id).set(checked.outer().id);
      places[checked.inner().id].set(checked.index().id);
    }
    for (SubRegIndex index : outermostFirst) {
      for (RegisterClass inner : inference.classes) {
        extend(inner, index, indices, places);
      }
    }
    for (RegisterClass inner : classes) {
      for (int index : Bits.toArray(places[inner.id])) {
        for (int outer : Bits.toArray(entry(outers[inner.id], index))) {
          entry(inners[outer], index).set(inner.id);
        }
      }
    }
  }

  /** The ids of the classes that lead into {@code inner} at an index, if any do. */
  @Nullable BitSet outerClasses(RegisterClass inner, SubRegIndex index) {
    return outers[inner.id][index.id];
  }

  /** The ids of the classes that {@code outer} leads into, at any index. */
  BitSet innerClasses(RegisterClass outer) {
    BitSet all = new BitSet();
    for (BitSet atIndex : inners[outer.id]) {
      if (atIndex != null) {
        all.or(atIndex);
      }
    }
    return all;
  }

  /**
   * The class that best fits the sub-registers at an index. It is taken for the largest sub-class
   * that leads into any class, and is the largest that is no larger than that, or else the
   * smallest.
   */
  @Nullable RegisterClass subRegisterClass(RegisterClass asked, SubRegIndex index) {
    RegisterClass having = asked.withIndex(index);
    if (having == null) {
      return null;
    }
    RegisterClass outer = null;
    BitSet subClasses = having.subClasses;
    for (int id = subClasses.nextSetBit(0); id >= 0; id = subClasses.nextSetBit(id + 1)) {
      if (inners[id][index.id] != null && precedes(classes.get(id), outer, asked)) {
        outer = classes.get(id);
      }
    }
    if (outer == null) {
      return null;
    }
    RegisterClass fitting = null;
    RegisterClass smallest = null;
    BitSet candidates = entry(inners[outer.id], index.id);
    for (int id = candidates.nextSetBit(0); id >= 0; id = candidates.nextSetBit(id + 1)) {
      RegisterClass inner = classes.get(id);
      if (inner.members.size() <= outer.members.size() && precedes(inner, fitting, asked)) {
        fitting = inner;
      }
      if (smallest == null || !precedes(inner, smallest, asked)) {
        smallest = inner;
      }
    }
    return fitting != null ? fitting : smallest;
  }

  /** Larger classes come first, and the one that was asked about first among equals. */
  private static boolean precedes(RegisterClass a, @Nullable RegisterClass b, RegisterClass asked) {
    return b == null
        || a.members.size() > b.members.size()
        || (a.members.size() == b.members.size() && a == asked);
  }

  /** What leads into a class that leads into {@code inner}, leads into {@code inner} too. */
  private void extend(
      RegisterClass inner, SubRegIndex index, SubRegIndices indices, BitSet[] places) {
    BitSet middles = outers[inner.id][index.id];
    if (middles == null) {
      return;
    }
    for (int middle : Bits.toArray(middles)) {
      BitSet known = places[middle];
      for (int place = known.nextSetBit(0); place >= 0; place = known.nextSetBit(place + 1)) {
        SubRegIndex composite = indices.get(place).then(index);
        if (composite != null) {
          entry(outers[inner.id], composite.id).or(entry(outers[middle], place));
          places[inner.id].set(composite.id);
        }
      }
    }
  }

  private static BitSet entry(@Nullable BitSet[] row, int index) {
    BitSet entry = row[index];
    if (entry == null) {
      entry = new BitSet();
      row[index] = entry;
    }
    return entry;
  }
}
