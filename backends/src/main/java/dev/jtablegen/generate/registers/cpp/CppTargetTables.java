package dev.jtablegen.generate.registers.cpp;

import dev.jtablegen.emit.cpp.CppWriter;
import dev.jtablegen.machine.registers.CalleeSaved;
import dev.jtablegen.machine.registers.PressureSets;
import dev.jtablegen.machine.registers.Register;
import dev.jtablegen.machine.registers.RegisterClass;
import dev.jtablegen.machine.registers.Registers;
import java.util.BitSet;
import java.util.List;

/** Writes {@code GET_REGINFO_TARGET_DESC}: what a code generator needs. */
record CppTargetTables(CppWriter out, Registers registers, PressureSets pressure) {

  void write() {
    out.print("namespace llvm {\n\nextern const MCRegisterClass ${target}MCRegisterClasses[];\n");
    CppClasses classes = new CppClasses(out, registers);
    CppIndices indices = new CppIndices(out, registers);
    classes.typeLists();
    indices.tables();
    classes.write();
    allocationTables();
    if (!registers.indices().isEmpty()) {
      indices.methods();
    }
    new CppPressure(out, registers, pressure).write();
    baseClasses();
    constructor();
    calleeSaved();
    predicates();
    maskList("const char *", "getRegMaskNames", "const char *Names", "    \"${name}\",\n", "Names");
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
    int models = registers.costModels();
    out.print("\nstatic const uint8_t CostPerUseTable[] = { \n");
    for (int model = 0; model < models; model++) {
      out.print("0, ");
      for (Register register : registers.all()) {
        out.number(register.traits().cost(model)).raw(", ");
      }
    }
    BitSet allocatable = registers.allocatableRegisters();
    out.print("};\n\n\nstatic const bool InAllocatableClassTable[] = { \n");
    for (int id = 0; id < registers.idLimit(); id++) {
      out.raw(allocatable.get(id) ? "true, " : "false, ");
    }
    out.with("models", models)
        .print(
            """
        };


        static const TargetRegisterInfoDesc ${target}RegInfoDesc = { // Extra Descriptors
        CostPerUseTable, ${models}, InAllocatableClassTable};

        """);
  }

  private void baseClasses() {
    List<RegisterClass> bases = registers.baseClasses();
    if (bases.isEmpty()) {
      return;
    }
    String[] baseOf = new String[registers.idLimit()];
    for (int i = bases.size() - 1; i >= 0; i--) {
      String enumerator = CppRegisters.qualified(bases.get(i)) + "RegClassID";
      for (Register register : bases.get(i).members()) {
        baseOf[register.id()] = enumerator;
      }
    }
    out.print(
        """

        // Register to base register class mapping


        const TargetRegisterClass *${target}GenRegisterInfo::getPhysRegBaseClass(MCRegister Reg) const {
          static const uint16_t InvalidRegClassID = UINT16_MAX;

          static const uint16_t Mapping[${registerLimit}] = {
            InvalidRegClassID,  // NoRegister
        """);
    for (Register register : registers.all()) {
      String base = baseOf[register.id()] == null ? "InvalidRegClassID" : baseOf[register.id()];
      out.raw("    ").raw(base).raw(",  // ").raw(register.name()).raw("\n");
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
      for (Register register : set.saved()) {
        out.raw(CppRegisters.qualified(register)).raw(", ");
      }
      out.with("name", set.def().name())
          .print("0 };\nstatic const uint32_t ${name}_RegMask[] = { ");
      CppRegisters.words(out, set.preserved(), registers.idLimit());
      out.print("};\n");
    }
    out.print("\n\n");
    maskList(
        "const uint32_t *",
        "getRegMasks",
        "const uint32_t *const Masks",
        "    ${name}_RegMask,\n",
        "Masks");
  }

  private void maskList(
      String type, String method, String declaration, String entry, String array) {
    out.with("type", type)
        .with("method", method)
        .print("ArrayRef<${type}> ${target}GenRegisterInfo::${method}() const {\n");
    if (registers.calleeSaved().isEmpty()) {
      out.print("  return {};\n}\n\n");
      return;
    }
    out.with("declaration", declaration).print("  static ${declaration}[] = {\n");
    for (CalleeSaved set : registers.calleeSaved()) {
      out.with("name", set.def().name()).print(entry);
    }
    out.with("array", array).print("  };\n  return ArrayRef(${array});\n}\n\n");
  }

  private void predicates() {
    String ofRegister = "(const MachineFunction &MF, MCRegister PhysReg)";
    String contains = "contains(PhysReg)";
    category("GeneralPurposeRegisters", "isGeneralPurposeRegister" + ofRegister, contains);
    category(
        "GeneralPurposeRegisters",
        "isGeneralPurposeRegisterClass(const TargetRegisterClass *RC)",
        "hasSubClassEq(RC)");
    category("FixedRegisters", "isFixedRegister" + ofRegister, contains);
    category("ArgumentRegisters", "isArgumentRegister" + ofRegister, contains);
    out.print(
        "bool ${target}GenRegisterInfo::\nisConstantPhysReg(MCRegister PhysReg) const {\n  return\n");
    for (Register register : registers.all()) {
      if (register.traits().constant()) {
        out.with("qualified", CppRegisters.qualified(register))
            .print("      PhysReg == ${qualified} ||\n");
      }
    }
    out.print("      false;\n}\n\n");
  }

  private void category(String name, String signature, String test) {
    out.with("signature", signature)
        .print("bool ${target}GenRegisterInfo::\n${signature} const {\n  return\n");
    for (RegisterClass listed : registers.category(name)) {
      out.with("qualified", CppRegisters.qualified(listed))
          .with("test", test)
          .print("      ${qualified}RegClass.${test} ||\n");
    }
    out.print("      false;\n}\n\n");
  }
}
