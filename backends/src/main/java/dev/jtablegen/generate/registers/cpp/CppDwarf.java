package dev.jtablegen.generate.registers.cpp;

import dev.jtablegen.emit.cpp.CppWriter;
import dev.jtablegen.machine.registers.DwarfNumbers;
import dev.jtablegen.machine.registers.Register;
import dev.jtablegen.machine.registers.Registers;
import java.util.List;
import java.util.Map;

/** Writes the tables between registers and DWARF numbers, which serve unwinding too. */
final class CppDwarf {
  private static final String TO_REGISTER = "Dwarf2L";
  private static final List<String> DIRECTIONS = List.of(TO_REGISTER, "L2Dwarf");
  private static final String UNWINDING = "EHFlavour";
  private static final List<String> USES = List.of("DwarfFlavour", UNWINDING);

  private final CppWriter out;
  private final DwarfNumbers dwarf;
  private final String prefix;

  CppDwarf(CppWriter out, Registers registers) {
    this.out = out;
    this.dwarf = registers.dwarf();
    this.prefix = registers.all().get(0).traits().namespace();
  }

  /** Writes the statements that hand the chosen flavours' tables to {@code receiver}. */
  void install(String receiver) {
    if (dwarf.flavours() == 0) {
      return;
    }
    for (String direction : DIRECTIONS) {
      String method =
          direction.equals(TO_REGISTER) ? "mapDwarfRegsToLLVMRegs" : "mapLLVMRegsToDwarfRegs";
      for (String use : USES) {
        out.with("use", use)
            .print(
                "  switch (${use}) {\n  default:\n    llvm_unreachable(\"Unknown DWARF flavour\");\n");
        for (int flavour = 0; flavour < dwarf.flavours(); flavour++) {
          out.with("flavour", flavour)
              .with("receiver", receiver)
              .with("method", method)
              .with("table", prefix + use + flavour + direction)
              .with("isUnwinding", use.equals(UNWINDING))
              .print(
                  "  case ${flavour}:\n    ${receiver}${method}(${table}, ${table}Size, ${isUnwinding});\n    break;\n");
        }
        out.print("  }\n");
      }
    }
  }

  /** Defines the tables, or without their entries declares them. */
  void tables(boolean withEntries) {
    if (dwarf.flavours() == 0) {
      return;
    }
    out.with("prefix", prefix).print("// ${prefix} Dwarf<->LLVM register mappings.\n");
    for (String direction : DIRECTIONS) {
      for (String use : USES) {
        for (int flavour = 0; flavour < dwarf.flavours(); flavour++) {
          String table = prefix + use + flavour + direction;
          out.with("table", table)
              .print("extern const MCRegisterInfo::DwarfLLVMRegPair ${table}[]");
          if (withEntries) {
            out.print(" = {\n");
            entries(direction, flavour);
            out.with("table", table)
                .print("};\nextern const unsigned ${table}Size = std::size(${table});\n\n");
          } else {
            out.with("table", table).print(";\nextern const unsigned ${table}Size;\n\n");
          }
        }
      }
    }
  }

  private void entries(String direction, int flavour) {
    if (direction.equals(TO_REGISTER)) {
      for (Map.Entry<Integer, Register> entry : dwarf.registers(flavour).entrySet()) {
        out.with("number", entry.getKey())
            .with("qualified", CppRegisters.qualified(entry.getValue()))
            .print("  { ${number}U, ${qualified} },\n");
      }
      return;
    }
    for (Register register : dwarf.numbered()) {
      int number = dwarf.numberOf(register, flavour);
      if (number != DwarfNumbers.NONE) {
        out.with("qualified", CppRegisters.qualified(register))
            .with("number", number)
            .print("  { ${qualified}, ${number}U },\n");
      }
    }
  }
}
