package dev.jtablegen.machine.registers;

import dev.jtablegen.machine.sets.BitSets;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Which classes have all their sub-registers at an index in which other classes.
 *
 * <p>Inference proves this for the outermost indices, and the rest follows by composition. The two
 * tables hold one relation, read from either end. The choice of the best class is that of LLVM's
 * TableGen, because it shows in the output.
 */
public final class Projections {
  private final List<RegisterClass> classes;

  /** By inner class id and index id, the ids of the outer classes. */
  private final @Nullable BitSet[][] outers;

  /** By outer class id and index id, the ids of the inner classes. */
  private final @Nullable BitSet[][] inners;

  /** By inner class id, the ids of the indices that have an entry in {@link #outers}. */
  private final int[][] places;

  Projections(
      ClassInference inference,
      List<RegisterClass> classes,
      SubRegIndices indices,
      List<SubRegIndex> outermostFirst) {
    this.classes = classes;
    this.outers = new BitSet[classes.size()][indices.idLimit()];
    this.inners = new BitSet[classes.size()][indices.idLimit()];
    this.places = new int[classes.size()][0];
    for (ClassInference.Projection checked : inference.projections) {
      outerEntry(checked.inner(), checked.index().id).set(checked.outer().id);
    }
    int[] composites = new int[indices.idLimit()];
    for (SubRegIndex index : outermostFirst) {
      for (SubRegIndex place : indices.all()) {
        SubRegIndex composite = place.then(index);
        composites[place.id] = composite == null ? 0 : composite.id;
      }
      for (RegisterClass inner : inference.classes) {
        BitSet middles = outers[inner.id][index.id];
        if (middles != null) {
          extend(inner, middles, composites);
        }
      }
    }
    for (RegisterClass inner : classes) {
      for (int index : places[inner.id]) {
        for (int outer : BitSets.toArray(entry(outers[inner.id], index))) {
          entry(inners[outer], index).set(inner.id);
        }
      }
    }
  }

  /** The ids of the classes that lead into {@code inner} at an index, if any do. */
  public @Nullable BitSet outerClasses(RegisterClass inner, SubRegIndex index) {
    BitSet found = outers[inner.id][index.id];
    return found == null ? null : (BitSet) found.clone();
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
  public @Nullable RegisterClass subRegisterClass(RegisterClass asked, SubRegIndex index) {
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

  /**
   * What leads into a class that leads into {@code inner}, leads into {@code inner} too.
   *
   * @param composites for each index id, the id of that and then the index that leads into inner
   */
  private void extend(RegisterClass inner, BitSet middles, int[] composites) {
    for (int middle : BitSets.toArray(middles)) {
      for (int place : places[middle]) {
        if (composites[place] != 0) {
          outerEntry(inner, composites[place]).or(entry(outers[middle], place));
        }
      }
    }
  }

  private BitSet outerEntry(RegisterClass inner, int index) {
    BitSet entry = outers[inner.id][index];
    if (entry != null) {
      return entry;
    }
    places[inner.id] = Arrays.copyOf(places[inner.id], places[inner.id].length + 1);
    places[inner.id][places[inner.id].length - 1] = index;
    return entry(outers[inner.id], index);
  }

  private BitSet entry(@Nullable BitSet[] row, int index) {
    BitSet entry = row[index];
    if (entry == null) {
      entry = new BitSet(classes.size());
      row[index] = entry;
    }
    return entry;
  }
}
