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
    out.print("\n");
    new CppDescriptors(out, registers).write();
    out.array("extern const MCPhysReg ${target}RegUnitRoots[][2]", this::unitRoots);
    members();
    List<String> names = new ArrayList<>();
    for (RegisterClass registerClass : registers.classes()) {
      names.add(registerClass.name());
    }
    SequenceTable strings = SequenceTable.ofStrings(names);
    strings.defineStrings(out, "extern const char ${target}RegClassStrings[]");
    out.array("extern const MCRegisterClass ${target}MCRegisterClasses[]", () -> classes(strings));
    out.print("\n");
    CppDwarf dwarf = new CppDwarf(out, registers);
    dwarf.tables(true);
    int[] encodings = registers.byRegister(register -> register.traits().encoding());
    out.array(
        "extern const uint16_t ${target}RegEncodingTable[]",
        () -> out.each(encodings, "  ${value},\n"));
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
    for (int unit = 0; unit < registers.units().count(); unit++) {
      List<Register> roots = registers.units().roots(unit);
      out.about(roots.get(0)).print("  { ${qualified}");
      out.each(roots.subList(1, roots.size()), ", ${qualified}").print(" },\n");
    }
  }

  private void members() {
    byte[][] entries = CppWriter.prepare(registers.all(), "${qualified}, ");
    out.print("\nnamespace {     // Register classes...\n");
    for (RegisterClass registerClass : registers.classes()) {
      if (!registerClass.members().isEmpty()) {
        out.about(registerClass)
            .print("  // ${name} Register Class...\n  const MCPhysReg ${name}[] = {\n    ");
        for (Register register : registerClass.order()) {
          out.raw(entries[register.id()]);
        }
        out.print("\n  };\n\n  // ${name} Bit set.\n  const uint8_t ${name}Bits[] = {\n    ");
        CppRegisters.bytes(out, BitSets.of(registerClass.memberIds()));
        out.print("\n  };\n\n");
      }
    }
    out.print("} // end anonymous namespace\n\n");
  }

  private void classes(SequenceTable strings) {
    for (RegisterClass registerClass : registers.classes()) {
      int count = registerClass.members().size();
      out.about(registerClass)
          .with("offset", strings.offsetOf(registerClass.id()))
          .with("count", count)
          .print(
              count == 0
                  ? "  { nullptr, nullptr, ${offset}, 0, 0, "
                  : "  { ${name}, ${name}Bits, ${offset}, ${count}, sizeof(${name}Bits), ");
      out.with("bits", registerClass.hasSizesByMode() ? 0 : registerClass.size().bits())
          .with("copyCost", registerClass.traits().copyCost())
          .with("allocatable", registerClass.traits().allocatable())
          .with("isBase", registerClass.baseOrder().isPresent())
          .print("${qualified}RegClassID, ${bits}, ${copyCost}, ${allocatable}, ${isBase} },\n");
    }
  }
}
