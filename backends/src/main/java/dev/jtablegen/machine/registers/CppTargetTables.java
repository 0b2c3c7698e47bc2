package dev.jtablegen.machine.registers;

import dev.jtablegen.model.DefRecord;
import java.util.BitSet;
import java.util.List;

/** Writes {@code GET_REGINFO_TARGET_DESC}: what a code generator needs. */
final class CppTargetTables {
  private final CppOutput out;
  private final RegisterInfo info;

  CppTargetTables(CppOutput out, RegisterInfo info) {
    this.out = out;
    this.info = info;
  }

  void write(PressureSets pressure) {
    out.openPart("Target Register and Register Classes Information", "GET_REGINFO_TARGET_DESC");
    out.print("namespace llvm {\n\nextern const MCRegisterClass $TMCRegisterClasses[];\n");
    CppClasses classes = new CppClasses(out, info);
    CppIndices indices = new CppIndices(out, info);
    classes.typeLists();
    indices.tables();
    classes.write();
    allocationTables();
    if (!info.indices.all().isEmpty()) {
      indices.methods();
    }
    new CppPressure(out, info, pressure).write();
    baseClasses();
    constructor();
    calleeSaved();
    predicates();
    maskList("const char *", "getRegMaskNames", "const char *Names", "    \"$1\",\n", "Names");
    out.print(
        """
        const $TFrameLowering *
        $TGenRegisterInfo::getFrameLowering(const MachineFunction &MF) {
          return static_cast<const $TFrameLowering *>(
              MF.getSubtarget().getFrameLowering());
        }

        """);
    out.closePart("GET_REGINFO_TARGET_DESC");
  }

  private void allocationTables() {
    int models = info.costModels();
    out.print("\nstatic const uint8_t CostPerUseTable[] = { \n");
    for (int model = 0; model < models; model++) {
      out.print("0, ");
      for (Register register : info.graph.registers) {
        out.text.append(register.traits.cost(model)).append(", ");
      }
    }
    BitSet allocatable = info.allocatableRegisters();
    out.print("};\n\n\nstatic const bool InAllocatableClassTable[] = { \n");
    for (int id = 0; id < info.graph.idLimit(); id++) {
      out.text.append(allocatable.get(id) ? "true, " : "false, ");
    }
    out.print(
        """
        };


        static const TargetRegisterInfoDesc $TRegInfoDesc = { // Extra Descriptors
        CostPerUseTable, $1, InAllocatableClassTable};

        """,
        models);
  }

  private void baseClasses() {
    List<RegisterClass> bases = info.baseClasses();
    if (bases.isEmpty()) {
      return;
    }
    String[] baseOf = new String[info.graph.idLimit()];
    for (int i = bases.size() - 1; i >= 0; i--) {
      String enumerator = CppOutput.qualified(bases.get(i)) + "RegClassID";
      for (Register register : bases.get(i).registers) {
        baseOf[register.id] = enumerator;
      }
    }
    out.print(
        """

        // Register to base register class mapping


        const TargetRegisterClass *$TGenRegisterInfo::getPhysRegBaseClass(MCRegister Reg) const {
          static const uint16_t InvalidRegClassID = UINT16_MAX;

          static const uint16_t Mapping[$1] = {
            InvalidRegClassID,  // NoRegister
        """,
        baseOf.length);
    for (Register register : info.graph.registers) {
      String base = baseOf[register.id] == null ? "InvalidRegClassID" : baseOf[register.id];
      out.text.append("    ").append(base).append(",  // ").append(register.name).append('\n');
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
        extern const MCRegisterDesc $TRegDesc[];
        extern const int16_t $TRegDiffLists[];
        extern const LaneBitmask $TLaneMaskLists[];
        extern const char $TRegStrings[];
        extern const char $TRegClassStrings[];
        extern const MCPhysReg $TRegUnitRoots[][2];
        extern const uint16_t $TSubRegIdxLists[];
        extern const uint16_t $TRegEncodingTable[];
        """);
    CppDwarf dwarf = new CppDwarf(out, info);
    dwarf.declare();
    out.print(
        """
        $TGenRegisterInfo::
        $TGenRegisterInfo(unsigned RA, unsigned DwarfFlavour, unsigned EHFlavour,
              unsigned PC, unsigned HwMode)
          : TargetRegisterInfo(&$TRegInfoDesc, RegisterClasses, RegisterClasses+$1,
                     SubRegIndexNameTable, SubRegIdxRangeTable, SubRegIndexLaneMaskTable,
                     $2, RegClassInfos, VTLists, HwMode) {
          InitMCRegisterInfo($TRegDesc, $3, RA, PC,
                             $TMCRegisterClasses, $1,
                             $TRegUnitRoots,
                             $4,
                             $TRegDiffLists,
                             $TLaneMaskLists,
                             $TRegStrings,
                             $TRegClassStrings,
                             $TSubRegIdxLists,
                             $5,
                             $TRegEncodingTable);

        """,
        info.classes.size(),
        CppOutput.laneMask(info.lanes.covering()),
        info.graph.idLimit(),
        info.graph.units.count(),
        info.indices.idLimit());
    dwarf.install("");
    out.print("}\n\n");
  }

  private void calleeSaved() {
    for (CalleeSaved set : info.calleeSaved) {
      out.print("static const MCPhysReg $1_SaveList[] = { ", set.name());
      for (Register register : set.saved()) {
        out.text.append(CppOutput.qualified(register)).append(", ");
      }
      out.print("0 };\nstatic const uint32_t $1_RegMask[] = { ", set.name());
      out.words(set.preserved(), info.graph.idLimit());
      out.print("};\n");
    }
    out.print("\n\n");
    maskList(
        "const uint32_t *",
        "getRegMasks",
        "const uint32_t *const Masks",
        "    $1_RegMask,\n",
        "Masks");
  }

  private void maskList(
      String type, String method, String declaration, String entry, String array) {
    out.print("ArrayRef<$1> $TGenRegisterInfo::$2() const {\n", type, method);
    if (info.calleeSaved.isEmpty()) {
      out.print("  return {};\n}\n\n");
      return;
    }
    out.print("  static $1[] = {\n", declaration);
    for (CalleeSaved set : info.calleeSaved) {
      out.print(entry, set.name());
    }
    out.print("  };\n  return ArrayRef($1);\n}\n\n", array);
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
        "bool $TGenRegisterInfo::\nisConstantPhysReg(MCRegister PhysReg) const {\n  return\n");
    for (Register register : info.graph.registers) {
      if (register.traits.constant()) {
        out.print("      PhysReg == $1 ||\n", CppOutput.qualified(register));
      }
    }
    out.print("      false;\n}\n\n");
  }

  private void category(String name, String signature, String test) {
    out.print("bool $TGenRegisterInfo::\n$1 const {\n  return\n", signature);
    for (DefRecord category : info.records.instancesOf("RegisterCategory")) {
      if (category.name().equals(name)) {
        for (RegisterClass listed : info.classesListedIn(category, "Classes")) {
          out.print("      $1RegClass.$2 ||\n", CppOutput.qualified(listed), test);
        }
      }
    }
    out.print("      false;\n}\n\n");
  }
}
