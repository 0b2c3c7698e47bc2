package dev.jtablegen.machine.registers;

import dev.jtablegen.machine.sets.BitSets;
import dev.jtablegen.machine.sets.IdSet;
import dev.jtablegen.model.UniqueNames;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The dimensions of register pressure: the units of each allocatable class, and of each two that
 * overlap, with nearly equal sets merged.
 *
 * <p>A set holds no artificial unit and is never empty. It follows the algorithm of LLVM's
 * TableGen, because the sets' names and order show in the output.
 */
public final class PressureSets {
  /** A set swallows a subset that has at most this many units fewer. */
  private static final int NEGLIGIBLE_UNITS = 2;

  /** One dimension. */
  public record PressureSet(String name, IdSet units) {}

  private final List<PressureSet> sets = new ArrayList<>();

  private final UnitWeights weights;

  /** For each class id, the real units of its members. */
  private final IdSet[] unitsOfClass;

  PressureSets(Registers info, UnitWeights weights) {
    this.weights = weights;
    this.unitsOfClass = new IdSet[info.classes.size()];
    Map<IdSet, PressureSet> ofClasses = new LinkedHashMap<>();
    for (RegisterClass registerClass : info.classes) {
      IdSet units = realUnits(registerClass, info.graph.units);
      unitsOfClass[registerClass.id] = units;
      ClassTraits traits = registerClass.traits;
      if (!traits.allocatable() || !traits.hasPressureSet() || registerClass.artificial) {
        continue;
      }
      if (units.size() == 0) {
        throw RegisterProblem.CLASS_WITHOUT_UNITS.thrownAt(
            registerClass.origin, registerClass.name, registerClass.registers[0].name);
      }
      ofClasses.putIfAbsent(units, new PressureSet(registerClass.name, units));
    }
    if (ofClasses.isEmpty()) {
      throw RegisterProblem.NO_PRESSURE_SET.thrownAt(info.classes.get(0).origin);
    }
    UniqueNames names = new UniqueNames();
    for (PressureSet set : merge(withUnions(merge(ofClasses.values())))) {
      sets.add(new PressureSet(names.claim(set.name), set.units));
    }
    sets.sort(Comparator.comparingInt(set -> set.units.size()));
  }

  /** Smallest first. */
  public List<PressureSet> sets() {
    return Collections.unmodifiableList(sets);
  }

  public int weightOfUnit(int unit) {
    return weights.ofUnit(unit);
  }

  /** The pressure of one register of a class. */
  public int weightOf(RegisterClass registerClass) {
    return registerClass.ownNumber("Weight").orElse(weightOfRealMember(registerClass));
  }

  /** A class that is never allocated bears on no pressure, so any of its members will do. */
  private int weightOfRealMember(RegisterClass registerClass) {
    if (!registerClass.traits.allocatable() && !registerClass.artificial) {
      return weights.of(registerClass.registers[0]);
    }
    for (Register register : registerClass.registers) {
      if (!register.traits.artificial()) {
        return weights.of(register);
      }
    }
    return 0;
  }

  /** The pressure of all the registers of a class. */
  public int limitOf(RegisterClass registerClass) {
    return registerClass.artificial ? 0 : weights.ofUnits(unitsOfClass[registerClass.id].toArray());
  }

  public int limitOf(PressureSet set) {
    return weights.ofUnits(set.units.toArray());
  }

  /** The positions in {@link #sets} of those that allocating from a class bears on. */
  public int[] setsOf(RegisterClass registerClass) {
    IdSet units = unitsOfClass[registerClass.id];
    return registerClass.traits.allocatable() && units.size() > 0 ? setsHolding(units) : new int[0];
  }

  public int[] setsOfUnit(int unit) {
    return setsHolding(IdSet.of(unit));
  }

  private int[] setsHolding(IdSet units) {
    BitSet holding = new BitSet();
    for (int i = 0; i < sets.size(); i++) {
      if (sets.get(i).units.containsAll(units)) {
        holding.set(i);
      }
    }
    return BitSets.toArray(holding);
  }

  private IdSet realUnits(RegisterClass registerClass, RegisterUnits all) {
    BitSet units = new BitSet();
    for (Register register : registerClass.registers) {
      BitSets.addAll(units, weights.unitsOf(register));
    }
    units.andNot(all.artificial);
    return IdSet.of(units);
  }

  /** The sets and then the union of each two that overlap; of equal ones, the first. */
  private static Collection<PressureSet> withUnions(List<PressureSet> given) {
    Map<IdSet, PressureSet> all = new LinkedHashMap<>();
    for (PressureSet set : given) {
      all.put(set.units, set);
    }
    for (int i = 0; i < given.size(); i++) {
      PressureSet first = given.get(i);
      for (PressureSet second : given.subList(i + 1, given.size())) {
        if (first.units.intersects(second.units)) {
          IdSet union = first.units.or(second.units);
          all.putIfAbsent(union, new PressureSet(first.name + "_with_" + second.name, union));
        }
      }
    }
    return all.values();
  }

  /** Drops each set that another swallows; the output names the survivor by the shorter name. */
  private List<PressureSet> merge(Collection<PressureSet> given) {
    PressureSet[] sets = given.toArray(new PressureSet[0]);
    BitSet merged = new BitSet();
    for (int small = 0; small < sets.length; small++) {
      for (int large = 0; large < sets.length && !merged.get(small); large++) {
        if (large != small && swallows(sets[large].units, sets[small].units)) {
          merged.set(small);
          if (sets[small].name.length() < sets[large].name.length()) {
            sets[large] = new PressureSet(sets[small].name, sets[large].units);
          }
        }
      }
    }
    List<PressureSet> kept = new ArrayList<>();
    for (int i = merged.nextClearBit(0); i < sets.length; i = merged.nextClearBit(i + 1)) {
      kept.add(sets[i]);
    }
    return kept;
  }

  private boolean swallows(IdSet large, IdSet small) {
    if (large.size() - small.size() > NEGLIGIBLE_UNITS || !large.containsAll(small)) {
      return false;
    }
    int weight = weights.ofUnit(small.first());
    return weight == weights.ofUnit(large.first()) && weight == weights.ofUnit(large.last());
  }
}
