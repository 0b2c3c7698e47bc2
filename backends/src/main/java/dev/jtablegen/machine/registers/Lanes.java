package dev.jtablegen.machine.registers;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Gives each leaf index a bit, its lane, and every other index the lanes inside it. */
public final class Lanes {
  public static final long ALL = -1L;

  private final List<SubRegIndex> indices;
  private final List<SubRegIndex> leaves = new ArrayList<>();
  private final long[] masks;

  Lanes(SubRegIndices table) {
    this.indices = table.all();
    this.masks = new long[table.idLimit()];

    for (SubRegIndex index : indices) {
      if (index.inners.isEmpty()) {
        if (leaves.size() == Long.SIZE) {
          throw RegisterProblem.TOO_MANY_LANES.thrownAt(index.origin, index.name);
        }
        masks[index.id] = 1L << leaves.size();
        leaves.add(index);
      }
    }
    for (SubRegIndex index : indices) {
      gather(index);
    }
  }

  public long of(SubRegIndex index) {
    return masks[index.id];
  }

  /** The lanes that members of a class have; a class without sub-registers has the first. */
  public long of(RegisterClass registerClass) {
    long lanes = 0;
    for (SubRegIndex index : indices) {
      lanes |= registerClass.withIndex(index) == null ? 0 : of(index);
    }
    return lanes == 0 ? 1 : lanes;
  }

  /** The lanes that occur only in registers which their sub-registers cover. */
  public long covering() {
    long lanes = ALL;
    for (SubRegIndex index : indices) {
      lanes &= index.onlyInCoveredRegisters ? ALL : ~of(index);
    }
    return lanes;
  }

  /** For each unit of a register, the lanes of the register that it stands for. */
  public long[] ofUnits(Register register) {
    long[] lanes = new long[register.units.length];
    Arrays.fill(lanes, ALL);
    for (int i = 0; i < register.subRegisters.length; i++) {
      Register leaf = register.subRegisters[i];
      if (leaf.parts.length == 0) {
        for (int unit : leaf.units) {
          lanes[Arrays.binarySearch(register.units, unit)] &= of(register.layout.indices[i]);
        }
      }
    }
    return lanes;
  }

  /** For each distance to rotate left by, the lanes that an index moves that far in its parent. */
  public Map<Integer, Long> rotations(SubRegIndex outer) {
    Map<Integer, Long> rotations = new LinkedHashMap<>();
    if (outer.inners.isEmpty()) {
      rotations.put(leaves.indexOf(outer), ALL);
    }
    for (int lane = 0; lane < leaves.size(); lane++) {
      SubRegIndex composite = outer.then(leaves.get(lane));
      if (composite != null) {
        int distance = Math.floorMod(leaves.indexOf(composite) - lane, Long.SIZE);
        rotations.put(distance, rotations.getOrDefault(distance, 0L) | 1L << lane);
      }
    }
    // The output spells a single rotation, or none, with a full mask.
    return rotations.size() > 1
        ? rotations
        : Map.of(rotations.isEmpty() ? 0 : rotations.keySet().iterator().next(), ALL);
  }

  private long gather(SubRegIndex index) {
    if (masks[index.id] == 0) {
      // An index that composes to itself meets this, and so overlaps everything.
      masks[index.id] = ALL;
      long lanes = 0;
      for (SubRegIndex composite : index.composites()) {
        lanes |= gather(composite);
      }
      masks[index.id] = lanes;
    }
    return masks[index.id];
  }
}
