package dev.jtablegen.generate.registers.cpp;

import dev.jtablegen.backend.Job;
import dev.jtablegen.emit.cpp.CppNames;
import dev.jtablegen.emit.cpp.CppWriter;
import dev.jtablegen.machine.registers.CalleeSaved;
import dev.jtablegen.machine.registers.PressureSets;
import dev.jtablegen.machine.registers.Registers;
import dev.jtablegen.model.DefRecord;
import java.util.List;

/** Writes what {@code -gen-register-info} prints, part by part. */
public record CppRegisterInfo(CppWriter out, Registers registers) {
  private static final String INCLUDE = "#include \"llvm/CodeGen/TargetRegisterInfo.h\"\n\n";

  public static void write(Job job, Registers registers) {
    new CppRegisterInfo(CppRegisters.writer(job, registers), registers).write();
  }

  private void write() {
    CppRegisters.checkNames(registers.all());
    CppRegisters.checkNames(registers.indices());
    for (DefRecord altName : registers.altNames()) {
      CppNames.identifier(altName);
    }
    for (CalleeSaved set : registers.calleeSaved()) {
      CppNames.stem(set.def(), set.def().name());
    }
    PressureSets pressure = registers.pressure();
    part("Target Register Enum Values", "GET_REGINFO_ENUM", "", () -> enums(pressure));
    part(
        "MC Register Information",
        "GET_REGINFO_MC_DESC",
        "",
        new CppMcTables(out, registers)::write);
    part("Register Information Header Fragment", "GET_REGINFO_HEADER", INCLUDE, this::header);
    part(
        "Target Register and Register Classes Information",
        "GET_REGINFO_TARGET_DESC",
        "",
        new CppTargetTables(out, registers, pressure)::write);
  }

  /** Writes a part of the file that a macro selects. */
  private void part(String title, String macro, String includes, Runnable body) {
    out.banner(title).print("\n");
    out.section(macro, () -> out.print("\n").print(includes).namespace("llvm", body).print("\n"));
    out.print("\n");
  }

  private void enums(PressureSets pressure) {
    String namespace = registers.all().get(0).namespace();
    out.print("\nclass MCRegisterClass;\n");
    out.print("extern const MCRegisterClass ${target}MCRegisterClasses[];\n\n");
    out.namespace(namespace, this::registerIds);
    enumeration("Register classes", namespace, this::classIds);
    if (registers.altNames().size() > 1) {
      enumeration("Register alternate name indices", namespace, this::altNameIds);
    }
    if (!registers.indices().isEmpty()) {
      enumeration("Subregister indices", registers.indices().get(0).namespace(), this::indexIds);
    }
    out.print("// Register pressure sets enum.\n");
    out.namespace(namespace, () -> pressureSetIds(pressure.sets())).print("\n");
  }

  private void enumeration(String title, String namespace, Runnable body) {
    out.with("title", title).print("\n// ${title}\n\n");
    out.namespace(namespace, body).print(namespace.isEmpty() ? "" : "\n");
  }

  private void registerIds() {
    out.print("enum : unsigned {\n  NoRegister,\n").each(registers.all(), "  ${name} = ${id},\n");
    out.print("  NUM_TARGET_REGS // ${registerLimit}\n};\n");
  }

  private void classIds() {
    out.print("enum {\n").each(registers.classes(), "  ${name}RegClassID = ${id},\n");
    out.print("\n};\n");
  }

  private void altNameIds() {
    List<DefRecord> altNames = registers.altNames();
    out.print("enum {\n");
    for (int id = 0; id < altNames.size(); id++) {
      out.with("name", altNames.get(id).name()).with("id", id).print("  ${name},\t// ${id}\n");
    }
    out.with("count", altNames.size()).print("  NUM_TARGET_REG_ALT_NAMES = ${count}\n};\n");
  }

  private void indexIds() {
    out.print("enum : uint16_t {\n  NoSubRegister,\n");
    out.each(registers.indices(), "  ${name},\t// ${id}\n").print("  NUM_TARGET_SUBREGS\n};\n");
  }

  private void pressureSetIds(List<PressureSets.PressureSet> sets) {
    out.print("enum RegisterPressureSets {\n");
    for (int id = 0; id < sets.size(); id++) {
      out.with("name", sets.get(id).name()).with("id", id).print("  ${name} = ${id},\n");
    }
    out.print("};\n");
  }

  private void header() {
    out.print(
        """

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
    out.print("};\n\nnamespace ${classNamespace} { // Register classes\n")
        .each(registers.classes(), "  extern const TargetRegisterClass ${name}RegClass;\n")
        .print("} // end namespace ${classNamespace}\n\n");
  }
}
