package dev.jtablegen.machine.registers;

import dev.jtablegen.backend.Job;
import dev.jtablegen.model.DefRecord;
import java.util.List;

/** Writes what {@code -gen-register-info} prints, part by part. */
final class CppRegisterInfo {
  private final CppOutput out;
  private final RegisterInfo info;

  private CppRegisterInfo(CppOutput out, RegisterInfo info) {
    this.out = out;
    this.info = info;
  }

  static void write(Job job, RegisterInfo info) {
    CppOutput.checkNames(
        info,
        "Register",
        "SubRegIndex",
        "RegisterClass",
        "RegAltNameIndex",
        "CalleeSavedRegs",
        "HwMode");
    CppOutput out = new CppOutput(job, info);
    Register[][] superRegisters = info.graph.superRegisters();
    PressureSets pressure = new PressureSets(info, new UnitWeights(info, superRegisters));
    CppRegisterInfo declarations = new CppRegisterInfo(out, info);
    declarations.enums(pressure);
    new CppMcTables(job, out, info).write(superRegisters);
    declarations.header();
    new CppTargetTables(out, info).write(pressure);
  }

  private void enums(PressureSets pressure) {
    String namespace = info.graph.get(1).traits.namespace();
    out.openPart("Target Register Enum Values", "GET_REGINFO_ENUM");
    out.print(
        """
        namespace llvm {

        class MCRegisterClass;
        extern const MCRegisterClass $TMCRegisterClasses[];

        """);
    open("", namespace, "enum : unsigned {\n  NoRegister,\n");
    for (Register register : info.graph.registers) {
      enumerator(register.name, register.id);
    }
    out.print("  NUM_TARGET_REGS // $1\n", info.graph.idLimit());
    close(namespace, "");

    open("\n// Register classes\n\n", namespace, "enum {\n");
    for (RegisterClass registerClass : info.classes) {
      enumerator(registerClass.name + "RegClassID", registerClass.id);
    }
    out.print("\n");
    close(namespace, "\n");

    List<DefRecord> altNames = info.records.instancesOf("RegAltNameIndex");
    if (altNames.size() > 1) {
      open("\n// Register alternate name indices\n\n", namespace, "enum {\n");
      for (int i = 0; i < altNames.size(); i++) {
        out.print("  $1,\t// $2\n", altNames.get(i).name(), i);
      }
      out.print("  NUM_TARGET_REG_ALT_NAMES = $1\n", altNames.size());
      close(namespace, "\n");
    }

    if (!info.indices.all().isEmpty()) {
      String indexNamespace = info.indices.get(1).namespace;
      open("\n// Subregister indices\n\n", indexNamespace, "enum : uint16_t {\n  NoSubRegister,\n");
      for (SubRegIndex index : info.indices.all()) {
        out.print("  $1,\t// $2\n", index.name, index.id);
      }
      out.print("  NUM_TARGET_SUBREGS\n");
      close(indexNamespace, "\n");
    }

    open("// Register pressure sets enum.\n", namespace, "enum RegisterPressureSets {\n");
    for (int i = 0; i < pressure.sets.size(); i++) {
      enumerator(pressure.sets.get(i).name(), i);
    }
    close(namespace, "");
    out.print("\n");
    out.closePart("GET_REGINFO_ENUM");
  }

  private void open(String comment, String namespace, String start) {
    out.print(namespace.isEmpty() ? "$1$3" : "$1namespace $2 {\n$3", comment, namespace, start);
  }

  private void enumerator(String name, int value) {
    out.text.append("  ").append(name).append(" = ").append(value).append(",\n");
  }

  private void close(String namespace, String gap) {
    out.print(namespace.isEmpty() ? "};\n" : "};\n} // end namespace $1\n$2", namespace, gap);
  }

  private void header() {
    out.openPart("Register Information Header Fragment", "GET_REGINFO_HEADER");
    out.print(
        """
        #include "llvm/CodeGen/TargetRegisterInfo.h"

        namespace llvm {

        class $TFrameLowering;

        struct $TGenRegisterInfo : public TargetRegisterInfo {
          explicit $TGenRegisterInfo(unsigned RA, unsigned D = 0, unsigned E = 0,
              unsigned PC = 0, unsigned HwMode = 0);
        """);
    if (!info.indices.all().isEmpty()) {
      out.print(
          """
            unsigned composeSubRegIndicesImpl(unsigned, unsigned) const override;
            unsigned reverseComposeSubRegIndicesImpl(unsigned, unsigned) const override;
            LaneBitmask composeSubRegIndexLaneMaskImpl(unsigned, LaneBitmask) const override;
            LaneBitmask reverseComposeSubRegIndexLaneMaskImpl(unsigned, LaneBitmask) const override;
            const TargetRegisterClass *getSubClassWithSubReg(const TargetRegisterClass *, unsigned) \
          const override;
            const TargetRegisterClass *getSubRegisterClass(const TargetRegisterClass *, unsigned) \
          const override;
          """);
    }
    out.print(
        """
          const RegClassWeight &getRegClassWeight(const TargetRegisterClass *RC) const override;
          unsigned getRegUnitWeight(unsigned RegUnit) const override;
          unsigned getNumRegPressureSets() const override;
          const char *getRegPressureSetName(unsigned Idx) const override;
          unsigned getRegPressureSetLimit(const MachineFunction &MF, unsigned Idx) const override;
          const int *getRegClassPressureSets(const TargetRegisterClass *RC) const override;
          const int *getRegUnitPressureSets(unsigned RegUnit) const override;
          ArrayRef<const char *> getRegMaskNames() const override;
          ArrayRef<const uint32_t *> getRegMasks() const override;
          bool isGeneralPurposeRegister(const MachineFunction &, MCRegister) const override;
          bool isGeneralPurposeRegisterClass(const TargetRegisterClass *RC) const override;
          bool isFixedRegister(const MachineFunction &, MCRegister) const override;
          bool isArgumentRegister(const MachineFunction &, MCRegister) const override;
          bool isConstantPhysReg(MCRegister PhysReg) const override final;
          /// Devirtualized TargetFrameLowering.
          static const $TFrameLowering *getFrameLowering(
              const MachineFunction &MF);
        """);
    if (!info.baseClasses().isEmpty()) {
      out.print(
          "  const TargetRegisterClass *getPhysRegBaseClass(MCRegister Reg) const override;\n");
    }
    String namespace = info.classes.get(0).traits.namespace();
    out.print("};\n\nnamespace $1 { // Register classes\n", namespace);
    for (RegisterClass registerClass : info.classes) {
      out.print("  extern const TargetRegisterClass $1RegClass;\n", registerClass.name);
    }
    out.print("} // end namespace $1\n\n", namespace);
    out.closePart("GET_REGINFO_HEADER");
  }
}
