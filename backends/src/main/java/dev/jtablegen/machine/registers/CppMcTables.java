package dev.jtablegen.machine.registers;

import dev.jtablegen.backend.Job;
import dev.jtablegen.emit.cpp.SequenceTable;
import java.util.ArrayList;
import java.util.List;

/** Writes {@code GET_REGINFO_MC_DESC}: what an assembler and a disassembler need. */
final class CppMcTables {
  private final Job job;
  private final CppOutput out;
  private final RegisterInfo info;

  CppMcTables(Job job, CppOutput out, RegisterInfo info) {
    this.job = job;
    this.out = out;
    this.info = info;
  }

  void write(Register[][] superRegisters) {
    out.openPart("MC Register Information", "GET_REGINFO_MC_DESC");
    out.print("namespace llvm {\n\n");
    new CppDescriptors(out, info).write(job, superRegisters);
    unitRoots();
    members();
    classes();
    CppDwarf dwarf = new CppDwarf(out, info);
    dwarf.define();
    encodings();
    out.print(
        """
        static inline void Init$TMCRegisterInfo(MCRegisterInfo *RI, unsigned RA, \
        unsigned DwarfFlavour = 0, unsigned EHFlavour = 0, unsigned PC = 0) {
          RI->InitMCRegisterInfo($TRegDesc, $1, RA, PC, $TMCRegisterClasses, $2, $TRegUnitRoots, \
        $3, $TRegDiffLists, $TLaneMaskLists, $TRegStrings, $TRegClassStrings, $TSubRegIdxLists, $4,
        $TRegEncodingTable);

        """,
        info.graph.idLimit(),
        info.classes.size(),
        info.graph.units.count(),
        info.indices.idLimit());
    dwarf.install("RI->");
    out.print("}\n\n");
    out.closePart("GET_REGINFO_MC_DESC");
  }

  private void unitRoots() {
    out.print("extern const MCPhysReg $TRegUnitRoots[][2] = {\n");
    for (int unit = 0; unit < info.graph.units.count(); unit++) {
      String separator = "  { ";
      for (Register root : info.graph.units.roots(unit)) {
        out.text.append(separator).append(CppOutput.qualified(root));
        separator = ", ";
      }
      out.text.append(" },\n");
    }
    out.print("};\n\n");
  }

  private void members() {
    byte[][] entries = new byte[info.graph.idLimit()][];
    for (Register register : info.graph.registers) {
      entries[register.id] = CppOutput.utf8(CppOutput.qualified(register) + ", ");
    }
    out.print("namespace {     // Register classes...\n");
    for (RegisterClass registerClass : info.classes) {
      if (registerClass.registers.length > 0) {
        out.print(
            "  // $1 Register Class...\n  const MCPhysReg $1[] = {\n    ", registerClass.name);
        for (Register register : registerClass.order()) {
          out.text.append(entries[register.id]);
        }
        out.print(
            "\n  };\n\n  // $1 Bit set.\n  const uint8_t $1Bits[] = {\n    ", registerClass.name);
        out.bytes(Bits.of(registerClass.memberIds));
        out.print("\n  };\n\n");
      }
    }
    out.print("} // end anonymous namespace\n\n");
  }

  private void classes() {
    List<String> names = new ArrayList<>();
    for (RegisterClass registerClass : info.classes) {
      names.add(registerClass.name);
    }
    SequenceTable strings = SequenceTable.ofStrings(names);
    strings.defineStrings(job, "extern const char " + out.target + "RegClassStrings[]");
    out.print("extern const MCRegisterClass $TMCRegisterClasses[] = {\n");
    for (RegisterClass registerClass : info.classes) {
      int count = registerClass.registers.length;
      out.print(
          count == 0
              ? "  { nullptr, nullptr, $2, 0, 0, "
              : "  { $1, $1Bits, $2, $3, sizeof($1Bits), ",
          registerClass.name,
          strings.offsetOf(registerClass.id),
          count);
      out.print(
          "$1RegClassID, $2, $3, $4, $5 },\n",
          CppOutput.qualified(registerClass),
          registerClass.hasSizesByMode() ? 0 : registerClass.size().bits(),
          registerClass.traits.allocation().copyCost(),
          registerClass.traits.allocatable(),
          registerClass.baseOrder().isPresent());
    }
    out.print("};\n\n");
  }

  private void encodings() {
    out.print("extern const uint16_t $TRegEncodingTable[] = {\n  0,\n");
    for (Register register : info.graph.registers) {
      out.text.append("  ").append(register.traits.encoding()).append(",\n");
    }
    out.print("};\n");
  }
}
