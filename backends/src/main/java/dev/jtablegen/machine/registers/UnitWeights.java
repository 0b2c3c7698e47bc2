package dev.jtablegen.machine.registers;

import dev.jtablegen.machine.sets.BitSets;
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
  private final Register[][] superRegisters;
  private final @Nullable Pool[] pools;
  private final int[][] unitsOf;
  private final int[] registerWeights;

  /** Registers that may lack a unit that one of their sub-registers has. */
  private final BitSet outdated = new BitSet();

  private int[] unitWeights;
  private int unitCount;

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
        markHolders(register);
      }
    }
    reweighAll();
    for (int round = 0; ; round++) {
      Register changed = balanceAll();
      if (changed == null) {
        return;
      } else if (round == MAX_ROUNDS) {
        throw RegisterProblem.WEIGHTS_DIVERGE.thrownAt(changed.origin, changed.name);
      }
    }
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

  private static @Nullable Pool[] pool(Registers info) {
    int[] leaders = new int[info.graph.idLimit()];
    for (RegisterClass registerClass : info.classes) {
      if (registerClass.traits.allocatable()) {
        for (Register register : registerClass.registers) {
          leaders[leader(leaders, register.id)] = leader(leaders, registerClass.registers[0].id);
        }
      }
    }
    @Nullable Pool[] pools = new Pool[leaders.length];
    for (int id = 1; id < leaders.length; id++) {
      if (leaders[id] != 0) {
        int leader = leader(leaders, id);
        pools[leader] = pools[leader] == null ? new Pool() : pools[leader];
        pools[id] = pools[leader];
      }
    }
    return pools;
  }

  /** Union-find, in which a register that has not been seen yet has the leader 0. */
  private static int leader(int[] leaders, int id) {
    int leader = id;
    while (leaders[leader] != 0 && leaders[leader] != leader) {
      leader = leaders[leader];
    }
    leaders[id] = leader;
    return leader;
  }

  /** Gives a weight to the real units of an allocatable register; returns whether any had none. */
  private boolean weighNewUnits(Register register) {
    boolean any = false;
    for (int unit : unitsOf[register.id]) {
      if (pools[register.id] != null && unitWeights[unit] == 0 && !graph.units.isArtificial(unit)) {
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

  /** Returns a register that was made heavier, if any was. */
  private @Nullable Register balanceAll() {
    List<Register> changed = new ArrayList<>();
    for (Register register : graph.registers) {
      boolean innerWork = false;
      for (Register subRegister : register.subRegisters) {
        innerWork |= needsWork(subRegister);
      }
      if (innerWork) {
        balanceTree(register, new BitSet(), new BitSet(), changed);
      } else if (needsWork(register)) {
        balance(
            register,
            register.parts.length == 0 ? new BitSet() : BitSets.of(unitsOf(register.parts[0])),
            changed);
      }
    }
    return changed.isEmpty() ? null : changed.get(0);
  }

  private boolean needsWork(Register register) {
    return outdated.get(register.id) || shortfall(register) > 0;
  }

  private int shortfall(Register register) {
    Pool pool = pools[register.id];
    return pool == null ? 0 : pool.weight - of(register);
  }

  private void balanceTree(
      Register register, BitSet visited, BitSet settledUnits, List<Register> changed) {
    visited.set(register.id);
    for (Register subRegister : register.subRegisters) {
      if (!visited.get(subRegister.id)) {
        balanceTree(subRegister, visited, settledUnits, changed);
      }
    }
    balance(register, settledUnits, changed);
    BitSets.addAll(settledUnits, unitsOf[register.id]);
  }

  private void balance(Register register, BitSet settledUnits, List<Register> changed) {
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
      changed.add(register);
    } else if (!graph.units.isArtificial(units[0])) {
      unitWeights[units[0]] += shortfall;
      reweighAll();
      changed.add(register);
    }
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
    markHolders(register);
  }

  private void markHolders(Register register) {
    for (Register holder : superRegisters[register.id]) {
      outdated.set(holder.id);
    }
  }
}
