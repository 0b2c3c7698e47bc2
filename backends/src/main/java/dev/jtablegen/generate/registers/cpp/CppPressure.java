package dev.jtablegen.generate.registers.cpp;

import dev.jtablegen.emit.cpp.CppText;
import dev.jtablegen.emit.cpp.CppWriter;
import dev.jtablegen.emit.cpp.SequenceTable;
import dev.jtablegen.machine.registers.PressureSets;
import dev.jtablegen.machine.registers.PressureSets.PressureSet;
import dev.jtablegen.machine.registers.RegisterClass;
import dev.jtablegen.machine.registers.RegisterProblem;
import dev.jtablegen.machine.registers.Registers;
import dev.jtablegen.model.DefRecord;
import java.util.ArrayList;
import java.util.List;

/** Writes the methods that model register pressure. */
record CppPressure(CppWriter out, Registers registers, PressureSets pressure) {
  private static final int MAX_UNIT_WEIGHT = 0xFF;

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
        const RegClassWeight &${target}GenRegisterInfo::
        getRegClassWeight(const TargetRegisterClass *RC) const {
          static const RegClassWeight RCWeightTable[] = {
        """);
    for (RegisterClass weighed : registers.classes()) {
      out.about(weighed)
          .with("weight", pressure.weightOf(weighed))
          .with("limit", pressure.limitOf(weighed))
          .print("    {${weight}, ${limit}},  \t// ${name}\n");
    }
    out.print("  };\n  return RCWeightTable[RC->getID()];\n}\n\n");
  }

  private void unitWeights() {
    out.print(
        """
        /// Get the weight in units of pressure for this register unit.
        unsigned ${target}GenRegisterInfo::
        getRegUnitWeight(unsigned RegUnit) const {
          assert(RegUnit < ${unitCount} && "invalid register unit");
        """);
    int[] weights = new int[registers.units().count()];
    boolean anyHeavy = false;
    for (int unit = 0; unit < weights.length; unit++) {
      DefRecord root = registers.units().roots(unit).get(0).origin();
      weights[unit] =
          RegisterProblem.inRange(root, "weight", pressure.weightOfUnit(unit), 0, MAX_UNIT_WEIGHT);
      anyHeavy |= weights[unit] > 1;
    }
    if (anyHeavy) {
      out.print("  static const uint8_t RUWeightTable[] = {\n    ").each(weights, "${value}, ");
      out.print("};\n  return RUWeightTable[RegUnit];\n}\n\n");
    } else {
      out.print("  // All register units have unit weight.\n  return 1;\n}\n\n");
    }
  }

  private void namesAndLimits() {
    List<PressureSet> sets = pressure.sets();
    out.with("count", sets.size())
        .print(
            """

            // Get the number of dimensions of register pressure.
            unsigned ${target}GenRegisterInfo::getNumRegPressureSets() const {
              return ${count};
            }

            // Get the name of this register unit pressure set.
            const char *${target}GenRegisterInfo::
            getRegPressureSetName(unsigned Idx) const {
              static const char *PressureNameTable[] = {
            """);
    int highest = 0;
    for (PressureSet set : sets) {
      out.with("name", set.name()).print("    \"${name}\",\n");
      highest = Math.max(highest, pressure.limitOf(set));
    }
    out.with("type", CppText.unsignedType(highest))
        .print(
            """
              };
              return PressureNameTable[Idx];
            }

            // Get the register unit pressure limit for this dimension.
            // This limit must be adjusted dynamically for reserved registers.
            unsigned ${target}GenRegisterInfo::
            getRegPressureSetLimit(const MachineFunction &MF, unsigned Idx) const {
              static const ${type} PressureLimitTable[] = {
            """);
    for (int i = 0; i < sets.size(); i++) {
      out.with("limit", pressure.limitOf(sets.get(i)))
          .with("id", i)
          .with("name", sets.get(i).name())
          .print("    ${limit},  \t// ${id}: ${name}\n");
    }
    out.print("  };\n  return PressureLimitTable[Idx];\n}\n\n");
  }

  private void membership() {
    List<int[]> lists = new ArrayList<>();
    for (RegisterClass registerClass : registers.classes()) {
      lists.add(pressure.setsOf(registerClass));
    }
    for (int unit = 0; unit < registers.units().count(); unit++) {
      lists.add(pressure.setsOfUnit(unit));
    }
    SequenceTable table = new SequenceTable(lists, "-1");
    out.print("/// Table of pressure sets per register class or unit.\n");
    out.array("static const int RCSetsTable[]", () -> table.write(out));
    int classes = registers.classes().size();
    out.with("type", CppText.unsignedType(table.size() - 1L))
        .with("classOffsets", o -> o.each(table.offsetsOf(0, classes), "${value},"))
        .with("unitOffsets", o -> o.each(table.offsetsOf(classes, lists.size()), "${value},"))
        .print(
            """

            /// Get the dimensions of register pressure impacted by this register class.
            /// Returns a -1 terminated array of pressure set IDs
            const int *${target}GenRegisterInfo::
            getRegClassPressureSets(const TargetRegisterClass *RC) const {
              static const ${type} RCSetStartTable[] = {
                ${classOffsets}};
              return &RCSetsTable[RCSetStartTable[RC->getID()]];
            }

            /// Get the dimensions of register pressure impacted by this register unit.
            /// Returns a -1 terminated array of pressure set IDs
            const int *${target}GenRegisterInfo::
            getRegUnitPressureSets(unsigned RegUnit) const {
              assert(RegUnit < ${unitCount} && "invalid register unit");
              static const ${type} RUSetStartTable[] = {
                ${unitOffsets}};
              return &RCSetsTable[RUSetStartTable[RegUnit]];
            }

            """);
  }
}
