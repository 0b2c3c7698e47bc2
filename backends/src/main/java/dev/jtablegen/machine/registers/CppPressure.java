package dev.jtablegen.machine.registers;

import dev.jtablegen.emit.cpp.CppText;
import dev.jtablegen.emit.cpp.SequenceTable;
import dev.jtablegen.machine.registers.PressureSets.PressureSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Writes the methods that model register pressure. */
final class CppPressure {
  private static final int MAX_UNIT_WEIGHT = 0xFF;

  private final CppOutput out;
  private final RegisterInfo info;
  private final PressureSets pressure;
  private final int units;

  CppPressure(CppOutput out, RegisterInfo info, PressureSets pressure) {
    this.out = out;
    this.info = info;
    this.pressure = pressure;
    this.units = info.graph.units.count();
  }

  void write() {
    classWeights();
    unitWeights();
    namesAndLimits();
    membership();
  }

  private void classWeights() {
    out.print(
        """
        /// Get the weight in units of pressure for this register class.
        const RegClassWeight &$TGenRegisterInfo::
        getRegClassWeight(const TargetRegisterClass *RC) const {
          static const RegClassWeight RCWeightTable[] = {
        """);
    for (RegisterClass weighed : info.classes) {
      out.print(
          "    {$1, $2},  \t// $3\n",
          pressure.weightOf(weighed),
          pressure.limitOf(weighed),
          weighed.name);
    }
    out.print("  };\n  return RCWeightTable[RC->getID()];\n}\n\n");
  }

  private void unitWeights() {
    out.print(
        """
        /// Get the weight in units of pressure for this register unit.
        unsigned $TGenRegisterInfo::
        getRegUnitWeight(unsigned RegUnit) const {
          assert(RegUnit < $1 && "invalid register unit");
        """,
        units);
    StringBuilder weights = new StringBuilder();
    boolean anyHeavy = false;
    for (int unit = 0; unit < units; unit++) {
      int weight = pressure.weights.ofUnit(unit);
      Register root = info.graph.units.roots(unit).get(0);
      weights
          .append(RegisterProblem.inRange(root.origin, "weight", weight, 0, MAX_UNIT_WEIGHT))
          .append(", ");
      anyHeavy |= weight > 1;
    }
    out.print(
        anyHeavy
            ? "  static const uint8_t RUWeightTable[] = {\n    $1};\n  return RUWeightTable[RegUnit];\n"
            : "  // All register units have unit weight.\n  return 1;\n",
        weights);
    out.print("}\n\n");
  }

  private void namesAndLimits() {
    List<PressureSet> sets = pressure.sets;
    out.print(
        """

        // Get the number of dimensions of register pressure.
        unsigned $TGenRegisterInfo::getNumRegPressureSets() const {
          return $1;
        }

        // Get the name of this register unit pressure set.
        const char *$TGenRegisterInfo::
        getRegPressureSetName(unsigned Idx) const {
          static const char *PressureNameTable[] = {
        """,
        sets.size());
    int highest = 0;
    for (PressureSet set : sets) {
      out.print("    \"$1\",\n", set.name());
      highest = Math.max(highest, pressure.limitOf(set));
    }
    out.print(
        """
          };
          return PressureNameTable[Idx];
        }

        // Get the register unit pressure limit for this dimension.
        // This limit must be adjusted dynamically for reserved registers.
        unsigned $TGenRegisterInfo::
        getRegPressureSetLimit(const MachineFunction &MF, unsigned Idx) const {
          static const $1 PressureLimitTable[] = {
        """,
        CppText.unsignedType(highest));
    for (int i = 0; i < sets.size(); i++) {
      out.print("    $1,  \t// $2: $3\n", pressure.limitOf(sets.get(i)), i, sets.get(i).name());
    }
    out.print("  };\n  return PressureLimitTable[Idx];\n}\n\n");
  }

  private void membership() {
    List<int[]> lists = new ArrayList<>();
    for (RegisterClass registerClass : info.classes) {
      lists.add(pressure.setsOf(registerClass));
    }
    for (int unit = 0; unit < units; unit++) {
      lists.add(pressure.setsOfUnit(unit));
    }
    SequenceTable table = new SequenceTable(lists, Optional.of("-1"));
    out.print(
        "/// Table of pressure sets per register class or unit.\nstatic const int RCSetsTable[] = {\n");
    table.write(out.text, out.text::append);
    out.print(
        """
        };

        /// Get the dimensions of register pressure impacted by this register class.
        /// Returns a -1 terminated array of pressure set IDs
        const int *$TGenRegisterInfo::
        getRegClassPressureSets(const TargetRegisterClass *RC) const {
          static const $1 RCSetStartTable[] = {
            $2};
          return &RCSetsTable[RCSetStartTable[RC->getID()]];
        }

        /// Get the dimensions of register pressure impacted by this register unit.
        /// Returns a -1 terminated array of pressure set IDs
        const int *$TGenRegisterInfo::
        getRegUnitPressureSets(unsigned RegUnit) const {
          assert(RegUnit < $3 && "invalid register unit");
          static const $1 RUSetStartTable[] = {
            $4};
          return &RCSetsTable[RUSetStartTable[RegUnit]];
        }

        """,
        CppText.unsignedType(table.size() - 1L),
        offsets(table, 0, info.classes.size()),
        units,
        offsets(table, info.classes.size(), lists.size()));
  }

  private static String offsets(SequenceTable table, int from, int to) {
    StringBuilder text = new StringBuilder();
    for (int position = from; position < to; position++) {
      text.append(table.offsetOf(position)).append(',');
    }
    return text.toString();
  }
}
