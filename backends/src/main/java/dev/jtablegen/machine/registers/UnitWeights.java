package dev.jtablegen.machine.registers;

import dev.jtablegen.machine.sets.BitSets;
import dev.jtablegen.machine.sets.IdSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Weighs the units so that registers which compete for allocation weigh the same. A register that
 * is too light has its only unit made heavier or, failing that, gets an extra unit as ballast.
 *
 * <p>Weights only grow, and a register ends with every unit of its sub-registers; a description in
 * which they never settle is an error. It follows the algorithm of LLVM's TableGen, because the
 * weights show in the output.
 */
final class UnitWeights {
  private static final int MAX_ROUNDS = 64;
  private static final int MAX_WEIGHT = 0xFFFF;

  /** Registers that are linked by sharing allocatable classes. */
  private static final class Pool {
    int weight;

    /** Making one of these units heavier would make the whole pool heavier. */
    final BitSet pinned = new BitSet();
  }

  private final RegisterGraph graph;
  private final int[][] superRegisters;
  private final @Nullable Pool[] pools;
  private final int[][] unitsOf;
  private final int[] registerWeights;

  /** Registers that may lack a unit that one of their sub-registers has. */
  private final BitSet outdated = new BitSet();

  private int[] unitWeights;
  private int unitCount;

  /** The first register that the round at hand has made heavier. */
  private @Nullable Register raised;

  UnitWeights(Registers info) {
    this.graph = info.graph;
    this.superRegisters = graph.superRegisters();
    this.pools = pool(info);
    this.unitsOf = new int[graph.idLimit()][];
    this.registerWeights = new int[graph.idLimit()];
    this.unitCount = graph.units.count();
    this.unitWeights = new int[unitCount];
    for (Register register : graph.registers) {
      unitsOf[register.id] = register.units;
      weighNewUnits(register);
      if (!register.aliases.isEmpty()) {
        BitSets.addAll(outdated, superRegisters[register.id]);
      }
    }
    reweighAll();
    int round = 0;
    do {
      raised = null;
      for (Register register : graph.registers) {
        balanceWithParts(register);
      }
      if (raised != null && round++ == MAX_ROUNDS) {
        throw RegisterProblem.WEIGHTS_DIVERGE.thrownAt(raised.origin, raised.name);
      }
    } while (raised != null);
  }

  int ofUnit(int unit) {
    return unitWeights[unit];
  }

  int ofUnits(int[] units) {
    int weight = 0;
    for (int unit : units) {
      weight += unitWeights[unit];
    }
    return weight;
  }

  int of(Register register) {
    return registerWeights[register.id];
  }

  /** A register's own units, then its ballast. */
  int[] unitsOf(Register register) {
    return unitsOf[register.id];
  }

  /** For each register id its pool, if it can be allocated. */
  private static @Nullable Pool[] pool(Registers info) {
    List<IdSet> groups = new ArrayList<>();
    for (RegisterClass registerClass : info.classes) {
      if (registerClass.traits.allocatable()) {
        IdSet linked = registerClass.members;
        for (int i = groups.size() - 1; i >= 0; i--) {
          linked = groups.get(i).intersects(linked) ? linked.or(groups.remove(i)) : linked;
        }
        groups.add(linked);
      }
    }
    @Nullable Pool[] pools = new Pool[info.idLimit()];
    for (IdSet group : groups) {
      Pool pool = new Pool();
      for (int id : group.toArray()) {
        pools[id] = pool;
      }
    }
    return pools;
  }

  /** Gives a weight to the real units of an allocatable register; returns whether any had none. */
  private boolean weighNewUnits(Register register) {
    boolean any = false;
    for (int unit : unitsOf[register.id]) {
      if (pools[register.id] != null
          && unitWeights[unit] == 0
          && !graph.units.artificial.get(unit)) {
        unitWeights[unit] = 1;
        any = true;
      }
    }
    return any;
  }

  private void reweighAll() {
    for (Register register : graph.registers) {
      reweigh(register);
    }
    for (Register register : graph.registers) {
      Pool pool = pools[register.id];
      if (pool != null && unitsOf[register.id].length == 1 && of(register) == pool.weight) {
        pool.pinned.set(unitsOf[register.id][0]);
      }
    }
  }

  private void reweigh(Register register) {
    registerWeights[register.id] = ofUnits(unitsOf[register.id]);
    if (of(register) > MAX_WEIGHT) {
      throw RegisterProblem.WEIGHTS_DIVERGE.thrownAt(register.origin, register.name);
    }
    Pool pool = pools[register.id];
    if (pool != null) {
      pool.weight = Math.max(pool.weight, of(register));
    }
  }

  /** Most registers have nothing inside them to balance, and are spared the walk. */
  private void balanceWithParts(Register register) {
    for (Register subRegister : register.subRegisters) {
      if (needsWork(subRegister)) {
        balanceTree(register, new BitSet(), new BitSet());
        return;
      }
    }
    if (needsWork(register)) {
      balance(
          register,
          register.parts.length == 0 ? new BitSet() : BitSets.of(unitsOf(register.parts[0])));
    }
  }

  private boolean needsWork(Register register) {
    return outdated.get(register.id) || shortfall(register) > 0;
  }

  private int shortfall(Register register) {
    Pool pool = pools[register.id];
    return pool == null ? 0 : pool.weight - of(register);
  }

  private void balanceTree(Register register, BitSet visited, BitSet settledUnits) {
    visited.set(register.id);
    for (Register subRegister : register.subRegisters) {
      if (!visited.get(subRegister.id)) {
        balanceTree(subRegister, visited, settledUnits);
      }
    }
    balance(register, settledUnits);
    BitSets.addAll(settledUnits, unitsOf[register.id]);
  }

  private void balance(Register register, BitSet settledUnits) {
    if (outdated.get(register.id)) {
      inheritUnits(register);
    }
    Pool pool = pools[register.id];
    int shortfall = shortfall(register);
    if (pool == null || shortfall == 0) {
      return;
    }
    int[] units = unitsOf[register.id];
    if (units.length > 1 || settledUnits.get(units[0]) || pool.pinned.get(units[0])) {
      addBallast(register, shortfall);
    } else if (graph.units.artificial.get(units[0])) {
      return;
    } else {
      unitWeights[units[0]] += shortfall;
      reweighAll();
    }
    raised = raised == null ? register : raised;
  }

  private void inheritUnits(Register register) {
    outdated.clear(register.id);
    BitSet units = BitSets.of(unitsOf[register.id]);
    for (Register subRegister : register.subRegisters) {
      BitSets.addAll(units, unitsOf[subRegister.id]);
    }
    unitsOf[register.id] = BitSets.toArray(units);
    if (weighNewUnits(register)) {
      reweighAll();
    } else {
      reweigh(register);
    }
  }

  private void addBallast(Register register, int weight) {
    if (unitCount == unitWeights.length) {
      unitWeights = Arrays.copyOf(unitWeights, 2 * unitCount);
    }
    int[] units = Arrays.copyOf(unitsOf[register.id], unitsOf[register.id].length + 1);
    units[units.length - 1] = unitCount;
    unitWeights[unitCount++] = weight;
    unitsOf[register.id] = units;
    reweigh(register);
    BitSets.addAll(outdated, superRegisters[register.id]);
  }
}
