package dev.jtablegen.generate.registers.cpp;

import dev.jtablegen.emit.cpp.CppWriter;
import dev.jtablegen.emit.cpp.SequenceTable;
import dev.jtablegen.machine.registers.Register;
import dev.jtablegen.machine.registers.RegisterClass;
import dev.jtablegen.machine.registers.Registers;
import dev.jtablegen.machine.sets.BitSets;
import java.util.ArrayList;
import java.util.List;

/** Writes {@code GET_REGINFO_MC_DESC}: what an assembler and a disassembler need. */
record CppMcTables(CppWriter out, Registers registers) {

  void write() {
    out.print("namespace llvm {\n\n");
    new CppDescriptors(out, registers).write();
    unitRoots();
    members();
    classes();
    CppDwarf dwarf = new CppDwarf(out, registers);
    dwarf.tables(true);
    encodings();
    out.print(
        """
        static inline void Init${target}MCRegisterInfo(MCRegisterInfo *RI, unsigned RA, \
        unsigned DwarfFlavour = 0, unsigned EHFlavour = 0, unsigned PC = 0) {
          RI->InitMCRegisterInfo(${target}RegDesc, ${registerLimit}, RA, PC, ${target}MCRegisterClasses, ${classCount}, ${target}RegUnitRoots, \
        ${unitCount}, ${target}RegDiffLists, ${target}LaneMaskLists, ${target}RegStrings, ${target}RegClassStrings, ${target}SubRegIdxLists, ${indexLimit},
        ${target}RegEncodingTable);

        """);
    dwarf.install("RI->");
    out.print("}\n\n");
  }

  private void unitRoots() {
    out.print("extern const MCPhysReg ${target}RegUnitRoots[][2] = {\n");
    for (int unit = 0; unit < registers.units().count(); unit++) {
      String separator = "  { ";
      for (Register root : registers.units().roots(unit)) {
        out.raw(separator).raw(CppRegisters.qualified(root));
        separator = ", ";
      }
      out.raw(" },\n");
    }
    out.print("};\n\n");
  }

  private void members() {
    byte[][] entries = new byte[registers.idLimit()][];
    for (Register register : registers.all()) {
      entries[register.id()] = CppRegisters.utf8(CppRegisters.qualified(register) + ", ");
    }
    out.print("namespace {     // Register classes...\n");
    for (RegisterClass registerClass : registers.classes()) {
      if (!registerClass.members().isEmpty()) {
        out.with("name", registerClass.name())
            .print("  // ${name} Register Class...\n  const MCPhysReg ${name}[] = {\n    ");
        for (Register register : registerClass.order()) {
          out.raw(entries[register.id()]);
        }
        out.with("name", registerClass.name())
            .print("\n  };\n\n  // ${name} Bit set.\n  const uint8_t ${name}Bits[] = {\n    ");
        CppRegisters.bytes(out, BitSets.of(registerClass.memberIds()));
        out.print("\n  };\n\n");
      }
    }
    out.print("} // end anonymous namespace\n\n");
  }

  private void classes() {
    List<String> names = new ArrayList<>();
    for (RegisterClass registerClass : registers.classes()) {
      names.add(registerClass.name());
    }
    SequenceTable strings = SequenceTable.ofStrings(names);
    strings.defineStrings(out, "extern const char ${target}RegClassStrings[]");
    out.print("extern const MCRegisterClass ${target}MCRegisterClasses[] = {\n");
    for (RegisterClass registerClass : registers.classes()) {
      int count = registerClass.members().size();
      out.with("name", registerClass.name())
          .with("offset", strings.offsetOf(registerClass.id()))
          .with("count", count)
          .print(
              count == 0
                  ? "  { nullptr, nullptr, ${offset}, 0, 0, "
                  : "  { ${name}, ${name}Bits, ${offset}, ${count}, sizeof(${name}Bits), ");
      out.with("qualified", CppRegisters.qualified(registerClass))
          .with("bits", registerClass.hasSizesByMode() ? 0 : registerClass.size().bits())
          .with("copyCost", registerClass.traits().allocation().copyCost())
          .with("allocatable", registerClass.traits().allocatable())
          .with("isBase", registerClass.baseOrder().isPresent())
          .print("${qualified}RegClassID, ${bits}, ${copyCost}, ${allocatable}, ${isBase} },\n");
    }
    out.print("};\n\n");
  }

  private void encodings() {
    out.print("extern const uint16_t ${target}RegEncodingTable[] = {\n  0,\n");
    for (Register register : registers.all()) {
      out.raw("  ").number(register.traits().encoding()).raw(",\n");
    }
    out.print("};\n");
  }
}
