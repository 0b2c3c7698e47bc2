package dev.jtablegen.machine.registers;

import java.util.List;
import java.util.Map;

/** Writes the tables between registers and DWARF numbers, which serve unwinding too. */
final class CppDwarf {
  private static final String TO_REGISTER = "Dwarf2L";
  private static final List<String> DIRECTIONS = List.of(TO_REGISTER, "L2Dwarf");
  private static final String UNWINDING = "EHFlavour";
  private static final List<String> USES = List.of("DwarfFlavour", UNWINDING);

  private final CppOutput out;
  private final DwarfNumbers dwarf;
  private final String prefix;

  CppDwarf(CppOutput out, RegisterInfo info) {
    this.out = out;
    this.dwarf = info.dwarf;
    this.prefix = info.graph.get(1).traits.namespace();
  }

  void define() {
    tables(true);
  }

  void declare() {
    tables(false);
  }

  /** Writes the statements that hand the chosen flavours' tables to {@code receiver}. */
  void install(String receiver) {
    if (dwarf.flavours == 0) {
      return;
    }
    for (String direction : DIRECTIONS) {
      String method =
          direction.equals(TO_REGISTER) ? "mapDwarfRegsToLLVMRegs" : "mapLLVMRegsToDwarfRegs";
      for (String use : USES) {
        out.print(
            "  switch ($1) {\n  default:\n    llvm_unreachable(\"Unknown DWARF flavour\");\n", use);
        for (int flavour = 0; flavour < dwarf.flavours; flavour++) {
          out.print(
              "  case $1:\n    $2$3($4, $4Size, $5);\n    break;\n",
              flavour,
              receiver,
              method,
              prefix + use + flavour + direction,
              use.equals(UNWINDING));
        }
        out.print("  }\n");
      }
    }
  }

  private void tables(boolean withEntries) {
    if (dwarf.flavours == 0) {
      return;
    }
    out.print("// $1 Dwarf<->LLVM register mappings.\n", prefix);
    for (String direction : DIRECTIONS) {
      for (String use : USES) {
        for (int flavour = 0; flavour < dwarf.flavours; flavour++) {
          String table = prefix + use + flavour + direction;
          out.print("extern const MCRegisterInfo::DwarfLLVMRegPair $1[]", table);
          if (withEntries) {
            out.print(" = {\n");
            entries(direction, flavour);
            out.print("};\nextern const unsigned $1Size = std::size($1);\n\n", table);
          } else {
            out.print(";\nextern const unsigned $1Size;\n\n", table);
          }
        }
      }
    }
  }

  private void entries(String direction, int flavour) {
    if (direction.equals(TO_REGISTER)) {
      for (Map.Entry<Integer, Register> entry : dwarf.registers(flavour).entrySet()) {
        out.print("  { $1U, $2 },\n", entry.getKey(), CppOutput.qualified(entry.getValue()));
      }
      return;
    }
    for (Register register : dwarf.numbered) {
      int number = dwarf.numberOf(register, flavour);
      if (number != DwarfNumbers.NONE) {
        out.print("  { $1, $2U },\n", CppOutput.qualified(register), number);
      }
    }
  }
}
