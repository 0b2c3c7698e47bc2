package dev.jtablegen.generate.registers.cpp;

import dev.jtablegen.emit.cpp.CppWriter;
import dev.jtablegen.machine.registers.CalleeSaved;
import dev.jtablegen.machine.registers.Enumerated;
import dev.jtablegen.machine.registers.PressureSets;
import dev.jtablegen.machine.registers.Register;
import dev.jtablegen.machine.registers.RegisterClass;
import dev.jtablegen.machine.registers.Registers;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes {@code GET_REGINFO_TARGET_DESC}: what a code generator needs. */
record CppTargetTables(CppWriter out, Registers registers, PressureSets pressure) {

  void write() {
    out.print("\nextern const MCRegisterClass ${target}MCRegisterClasses[];\n");
    CppClasses classes = new CppClasses(out, registers);
    CppIndices indices = new CppIndices(out, registers, List.copyOf(registers.indices()));
    classes.typeLists();
    indices.tables();
    classes.write();
    allocationTables();
    if (!registers.indices().isEmpty()) {
      indices.methods();
    }
    new CppPressure(out, registers, pressure).write();
    if (!registers.baseClasses().isEmpty()) {
      baseClasses();
    }
    constructor();
    calleeSaved();
    predicates();
    out.print("ArrayRef<const char *> ${target}GenRegisterInfo::getRegMaskNames() const {\n");
    returnEachMask("const char *", "Names", "    \"${name}\",\n");
    out.print(
        """
        const ${target}FrameLowering *
        ${target}GenRegisterInfo::getFrameLowering(const MachineFunction &MF) {
          return static_cast<const ${target}FrameLowering *>(
              MF.getSubtarget().getFrameLowering());
        }

        """);
  }

  private void allocationTables() {
    int[] costs = registers.costs();
    out.print("\nstatic const uint8_t CostPerUseTable[] = { \n").each(costs, "${value}, ");
    BitSet allocatable = registers.allocatableRegisters();
    out.print("};\n\n\nstatic const bool InAllocatableClassTable[] = { \n");
    for (int id = 0; id < registers.idLimit(); id++) {
      out.print(allocatable.get(id) ? "true, " : "false, ");
    }
    out.with("models", costs.length / registers.idLimit())
        .print(
            """
            };


            static const TargetRegisterInfoDesc ${target}RegInfoDesc = { // Extra Descriptors
            CostPerUseTable, ${models}, InAllocatableClassTable};

            """);
  }

  private void baseClasses() {
    out.print(
        """

        // Register to base register class mapping


        const TargetRegisterClass *${target}GenRegisterInfo::getPhysRegBaseClass(MCRegister Reg) const {
          static const uint16_t InvalidRegClassID = UINT16_MAX;

          static const uint16_t Mapping[${registerLimit}] = {
            InvalidRegClassID,  // NoRegister
        """);
    @Nullable RegisterClass[] baseOf = registers.baseClassOfEach();
    for (Register register : registers.all()) {
      RegisterClass base = baseOf[register.id()];
      if (base == null) {
        out.print("    InvalidRegClassID,");
      } else {
        out.about(base).print("    ${qualified}RegClassID,");
      }
      out.about(register).print("  // ${name}\n");
    }
    out.print(
        """
          };

          assert(Reg < ArrayRef(Mapping).size());
          unsigned RCID = Mapping[Reg.id()];
          if (RCID == InvalidRegClassID)
            return nullptr;
          return RegisterClasses[RCID];
        }
        """);
  }

  private void constructor() {
    out.print(
        """
        extern const MCRegisterDesc ${target}RegDesc[];
        extern const int16_t ${target}RegDiffLists[];
        extern const LaneBitmask ${target}LaneMaskLists[];
        extern const char ${target}RegStrings[];
        extern const char ${target}RegClassStrings[];
        extern const MCPhysReg ${target}RegUnitRoots[][2];
        extern const uint16_t ${target}SubRegIdxLists[];
        extern const uint16_t ${target}RegEncodingTable[];
        """);
    CppDwarf dwarf = new CppDwarf(out, registers);
    dwarf.tables(false);
    out.with("lanes", CppRegisters.laneMask(registers.lanes().covering()))
        .print(
            """
            ${target}GenRegisterInfo::
            ${target}GenRegisterInfo(unsigned RA, unsigned DwarfFlavour, unsigned EHFlavour,
                  unsigned PC, unsigned HwMode)
              : TargetRegisterInfo(&${target}RegInfoDesc, RegisterClasses, RegisterClasses+${classCount},
                         SubRegIndexNameTable, SubRegIdxRangeTable, SubRegIndexLaneMaskTable,
                         ${lanes}, RegClassInfos, VTLists, HwMode) {
              InitMCRegisterInfo(${target}RegDesc, ${registerLimit}, RA, PC,
                                 ${target}MCRegisterClasses, ${classCount},
                                 ${target}RegUnitRoots,
                                 ${unitCount},
                                 ${target}RegDiffLists,
                                 ${target}LaneMaskLists,
                                 ${target}RegStrings,
                                 ${target}RegClassStrings,
                                 ${target}SubRegIdxLists,
                                 ${indexLimit},
                                 ${target}RegEncodingTable);

            """);
    dwarf.install("");
    out.print("}\n\n");
  }

  private void calleeSaved() {
    for (CalleeSaved set : registers.calleeSaved()) {
      out.with("name", set.def().name()).print("static const MCPhysReg ${name}_SaveList[] = { ");
      out.each(set.saved(), "${qualified}, ").with("name", set.def().name());
      out.print("0 };\nstatic const uint32_t ${name}_RegMask[] = { ");
      CppRegisters.words(out, set.preserved(), registers.idLimit());
      out.print("};\n");
    }
    out.print("\n\n");
    out.print("ArrayRef<const uint32_t *> ${target}GenRegisterInfo::getRegMasks() const {\n");
    returnEachMask("const uint32_t *const ", "Masks", "    ${name}_RegMask,\n");
  }

  private void returnEachMask(String type, String array, String row) {
    List<CalleeSaved> sets = registers.calleeSaved();
    out.bind("type", type).bind("array", array);
    if (!sets.isEmpty()) {
      out.array(
          "  static ${type}${array}[]",
          () -> sets.forEach(set -> out.with("name", set.def().name()).print(row)));
    }
    out.print(sets.isEmpty() ? "  return {};\n}\n\n" : "  return ArrayRef(${array});\n}\n\n");
  }

  private void predicates() {
    String ofRegister = "(const MachineFunction &MF, MCRegister PhysReg)";
    String contains = "      ${qualified}RegClass.contains(PhysReg) ||\n";
    List<RegisterClass> general = registers.category("GeneralPurposeRegisters");
    anyOf("isGeneralPurposeRegister" + ofRegister, general, contains);
    anyOf(
        "isGeneralPurposeRegisterClass(const TargetRegisterClass *RC)",
        general,
        "      ${qualified}RegClass.hasSubClassEq(RC) ||\n");
    anyOf("isFixedRegister" + ofRegister, registers.category("FixedRegisters"), contains);
    anyOf("isArgumentRegister" + ofRegister, registers.category("ArgumentRegisters"), contains);
    anyOf(
        "isConstantPhysReg(MCRegister PhysReg)",
        registers.constants(),
        "      PhysReg == ${qualified} ||\n");
  }

  private void anyOf(String signature, List<? extends Enumerated> subjects, String test) {
    out.with("signature", signature)
        .print("bool ${target}GenRegisterInfo::\n${signature} const {\n  return\n")
        .each(subjects, test)
        .print("      false;\n}\n\n");
  }
}
