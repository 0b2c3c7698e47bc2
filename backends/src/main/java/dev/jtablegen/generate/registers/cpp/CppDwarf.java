package dev.jtablegen.generate.registers.cpp;

import dev.jtablegen.emit.cpp.CppWriter;
import dev.jtablegen.machine.registers.DwarfNumbers;
import dev.jtablegen.machine.registers.Register;
import dev.jtablegen.machine.registers.Registers;
import java.util.List;
import java.util.Map;

/** Writes the tables between registers and DWARF numbers, which serve unwinding too. */
record CppDwarf(CppWriter out, Registers registers) {
  private static final String TABLE = "extern const MCRegisterInfo::DwarfLLVMRegPair ${table}[]";

  /** The tables that serve one use and lead one way, of which each flavour has one. */
  private record Group(String use, boolean isUnwinding, boolean toRegister) {}

  private static final List<Group> GROUPS =
      List.of(
          new Group("DwarfFlavour", false, true),
          new Group("EHFlavour", true, true),
          new Group("DwarfFlavour", false, false),
          new Group("EHFlavour", true, false));

  /** Writes the statements that hand the chosen flavours' tables to {@code receiver}. */
  void install(String receiver) {
    for (Group group : groups()) {
      out.with("use", group.use).print("  switch (${use}) {\n  default:\n");
      out.print("    llvm_unreachable(\"Unknown DWARF flavour\");\n");
      for (int flavour = 0; flavour < registers.dwarf().flavours(); flavour++) {
        bindTable(group, flavour)
            .with("flavour", flavour)
            .with("receiver", receiver)
            .with("method", group.toRegister ? "mapDwarfRegsToLLVMRegs" : "mapLLVMRegsToDwarfRegs")
            .with("isUnwinding", group.isUnwinding)
            .print(
                "  case ${flavour}:\n    ${receiver}${method}(${table}, ${table}Size, ${isUnwinding});\n    break;\n");
      }
      out.print("  }\n");
    }
  }

  /** Defines the tables, or without their entries declares them. */
  void tables(boolean withEntries) {
    out.with("prefix", registers.all().get(0).namespace());
    out.print(groups().isEmpty() ? "" : "// ${prefix} Dwarf<->LLVM register mappings.\n");
    for (Group group : groups()) {
      for (int flavour = 0; flavour < registers.dwarf().flavours(); flavour++) {
        bindTable(group, flavour);
        if (withEntries) {
          int chosen = flavour;
          out.array(TABLE, () -> entries(group, chosen));
          out.print("extern const unsigned ${table}Size = std::size(${table});\n\n");
        } else {
          out.print(TABLE).print(";\nextern const unsigned ${table}Size;\n\n");
        }
      }
    }
  }

  private List<Group> groups() {
    return registers.dwarf().flavours() == 0 ? List.of() : GROUPS;
  }

  private CppWriter bindTable(Group group, int flavour) {
    String direction = group.toRegister ? "Dwarf2L" : "L2Dwarf";
    return out.bind("table", registers.all().get(0).namespace() + group.use + flavour + direction);
  }

  private void entries(Group group, int flavour) {
    DwarfNumbers dwarf = registers.dwarf();
    if (group.toRegister) {
      for (Map.Entry<Integer, Register> entry : dwarf.registers(flavour).entrySet()) {
        out.about(entry.getValue()).with("number", entry.getKey());
        out.print("  { ${number}U, ${qualified} },\n");
      }
      return;
    }
    for (Register register : dwarf.numbered()) {
      int number = dwarf.numberOf(register, flavour);
      if (number != DwarfNumbers.NONE) {
        out.about(register).with("number", number).print("  { ${qualified}, ${number}U },\n");
      }
    }
  }
}
