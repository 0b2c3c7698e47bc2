package dev.jtablegen.generate.registers.cpp;

import dev.jtablegen.backend.Job;
import dev.jtablegen.emit.cpp.CppNames;
import dev.jtablegen.emit.cpp.CppWriter;
import dev.jtablegen.machine.registers.CalleeSaved;
import dev.jtablegen.machine.registers.PressureSets;
import dev.jtablegen.machine.registers.Register;
import dev.jtablegen.machine.registers.RegisterClass;
import dev.jtablegen.machine.registers.Registers;
import dev.jtablegen.machine.registers.SubRegIndex;
import dev.jtablegen.model.DefRecord;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Writes what {@code -gen-register-info} prints, part by part. */
public final class CppRegisterInfo {
  private final CppWriter out;
  private final Registers registers;

  private CppRegisterInfo(CppWriter out, Registers registers) {
    this.out = out;
    this.registers = registers;
  }

  public static void write(Job job, Registers registers) {
    CppWriter out = CppRegisters.writer(job, registers);
    CppRegisterInfo parts = new CppRegisterInfo(out, registers);
    parts.checkNames();
    PressureSets pressure = registers.pressure();
    parts.part("Target Register Enum Values", "GET_REGINFO_ENUM", () -> parts.enums(pressure));
    parts.part(
        "MC Register Information", "GET_REGINFO_MC_DESC", new CppMcTables(out, registers)::write);
    parts.part("Register Information Header Fragment", "GET_REGINFO_HEADER", parts::header);
    parts.part(
        "Target Register and Register Classes Information",
        "GET_REGINFO_TARGET_DESC",
        new CppTargetTables(out, registers, pressure)::write);
  }

  private void checkNames() {
    Set<String> namespaces = new HashSet<>();
    for (Register register : registers.all()) {
      // A tuple's name is pasted from checked ones, but could still be `thread_local`.
      if (!register.isTuple() || CppNames.isKeyword(register.name())) {
        CppRegisters.check(
            register.origin(), register.traits().namespace(), register.name(), namespaces);
      }
    }
    for (SubRegIndex index : registers.indices()) {
      CppRegisters.check(index.origin(), index.namespace(), index.name(), namespaces);
    }
    for (DefRecord altName : registers.altNames()) {
      CppNames.identifier(altName);
    }
    for (CalleeSaved set : registers.calleeSaved()) {
      CppNames.stem(set.def(), set.def().name());
    }
  }

  /** Writes a part of the file that a macro selects. Its body opens the namespace. */
  private void part(String title, String macro, Runnable body) {
    out.banner(title)
        .raw("\n")
        .section(
            macro,
            () -> {
              out.raw("\n");
              body.run();
              out.raw("} // end namespace llvm\n\n");
            });
    out.raw("\n");
  }

  private void enums(PressureSets pressure) {
    String namespace = registers.all().get(0).traits().namespace();
    out.print(
        """
        namespace llvm {

        class MCRegisterClass;
        extern const MCRegisterClass ${target}MCRegisterClasses[];

        """);
    open("", namespace, "enum : unsigned {\n  NoRegister,\n");
    for (Register register : registers.all()) {
      enumerator(register.name(), register.id());
    }
    out.print("  NUM_TARGET_REGS // ${registerLimit}\n");
    close(namespace, "");

    open("\n// Register classes\n\n", namespace, "enum {\n");
    for (RegisterClass registerClass : registers.classes()) {
      enumerator(registerClass.name() + "RegClassID", registerClass.id());
    }
    out.print("\n");
    close(namespace, "\n");

    List<DefRecord> altNames = registers.altNames();
    if (altNames.size() > 1) {
      open("\n// Register alternate name indices\n\n", namespace, "enum {\n");
      for (int i = 0; i < altNames.size(); i++) {
        out.with("name", altNames.get(i).name()).with("id", i).print("  ${name},\t// ${id}\n");
      }
      out.with("count", altNames.size()).print("  NUM_TARGET_REG_ALT_NAMES = ${count}\n");
      close(namespace, "\n");
    }

    if (!registers.indices().isEmpty()) {
      String indexNamespace = registers.indices().get(0).namespace();
      open("\n// Subregister indices\n\n", indexNamespace, "enum : uint16_t {\n  NoSubRegister,\n");
      for (SubRegIndex index : registers.indices()) {
        out.with("name", index.name()).with("id", index.id()).print("  ${name},\t// ${id}\n");
      }
      out.print("  NUM_TARGET_SUBREGS\n");
      close(indexNamespace, "\n");
    }

    open("// Register pressure sets enum.\n", namespace, "enum RegisterPressureSets {\n");
    for (int i = 0; i < pressure.sets().size(); i++) {
      enumerator(pressure.sets().get(i).name(), i);
    }
    close(namespace, "");
    out.print("\n");
  }

  private void open(String comment, String namespace, String start) {
    out.raw(comment).raw(namespace.isEmpty() ? "" : "namespace " + namespace + " {\n").raw(start);
  }

  private void enumerator(String name, int value) {
    out.raw("  ").raw(name).raw(" = ").number(value).raw(",\n");
  }

  private void close(String namespace, String gap) {
    out.raw("};\n").raw(namespace.isEmpty() ? "" : "} // end namespace " + namespace + "\n" + gap);
  }

  private void header() {
    out.print(
        """
        #include "llvm/CodeGen/TargetRegisterInfo.h"

        namespace llvm {

        class ${target}FrameLowering;

        struct ${target}GenRegisterInfo : public TargetRegisterInfo {
          explicit ${target}GenRegisterInfo(unsigned RA, unsigned D = 0, unsigned E = 0,
              unsigned PC = 0, unsigned HwMode = 0);
        """);
    if (!registers.indices().isEmpty()) {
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
          static const ${target}FrameLowering *getFrameLowering(
              const MachineFunction &MF);
        """);
    if (!registers.baseClasses().isEmpty()) {
      out.print(
          "  const TargetRegisterClass *getPhysRegBaseClass(MCRegister Reg) const override;\n");
    }
    String namespace = registers.classes().get(0).traits().namespace();
    out.with("namespace", namespace).print("};\n\nnamespace ${namespace} { // Register classes\n");
    for (RegisterClass registerClass : registers.classes()) {
      out.with("name", registerClass.name())
          .print("  extern const TargetRegisterClass ${name}RegClass;\n");
    }
    out.with("namespace", namespace).print("} // end namespace ${namespace}\n\n");
  }
}
