package dev.jtablegen.generate.operands;

import dev.jtablegen.backend.DefProblem;
import dev.jtablegen.emit.cpp.CppNames;
import dev.jtablegen.emit.cpp.CppText;
import dev.jtablegen.emit.cpp.CppWriter;
import dev.jtablegen.machine.Machine;
import dev.jtablegen.machine.assembly.AssemblyString;
import dev.jtablegen.machine.assembly.RegisterNames;
import dev.jtablegen.machine.instructions.ImmediateValues;
import dev.jtablegen.machine.instructions.OperandKind;
import dev.jtablegen.machine.registers.Register;
import dev.jtablegen.machine.registers.RegisterClass;
import dev.jtablegen.machine.registers.Registers;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;

/** Writes the data from which the helpers work: of immediates, compound kinds and registers. */
final class KindTables {
  private static final DefProblem CLASS_BY_MODE =
      DefProblem.error(
          "class-by-mode",
          "'%s' differs by hardware mode, so it must be an operand of its own, with bits of its own");

  private static final DefProblem HELPER_NAME_TAKEN =
      DefProblem.error(
          "helper-name-taken",
          "the C++ helpers of the kind '%s' would have the names of other methods; rename it");
  private static final DefProblem BAD_PARTS_TEXT =
      DefProblem.error(
          "bad-parts-text", "the text of '%s' must name each of its parts, %s, and no more");

  /** What follows print, parse, encode or is in the methods of LLVM's classes and the template. */
  private static final Set<String> TAKEN =
      Set.of(
          "Token",
          "Reg",
          "Imm",
          "Mem",
          "Operand",
          "Expression",
          "Line",
          "RegName",
          "Inst",
          "Instruction",
          "Register");

  private final Registers registers;
  private final RegisterNames registerNames;
  private final List<OperandKind> kinds;

  KindTables(Machine machine) {
    registers = machine.registers();
    registerNames = machine.assembly().registerNames();
    kinds = machine.instructions().describedKinds();
    for (OperandKind kind : kinds) {
      if (TAKEN.contains(CppNames.stem(kind.def(), kind.name()))) {
        throw HELPER_NAME_TAKEN.thrownAbout(kind.def());
      }
    }
  }

  void writeKinds(CppWriter out) {
    // A compound kind points to the tables of its parts.
    kinds.forEach(kind -> kind.values().ifPresent(values -> writeImmediate(out, kind, values)));
    kinds.forEach(kind -> kind.partsText().ifPresent(text -> writePieces(out, kind, text)));
  }

  void writePrintedNames(CppWriter out) {
    out.print("    \"\",\n");
    for (Register register : registers.all()) {
      out.with("name", CppText.quote(registerNames.printed(register))).print("    ${name},\n");
    }
  }

  void writeAllNames(CppWriter out) {
    for (Register register : registers.all()) {
      for (String name : registerNames.all(register)) {
        out.with("name", CppText.quote(name))
            .with("register", CppNames.qualified(register, ""))
            .print("      {${name}, ${register}},\n");
      }
    }
  }

  private static void writeImmediate(CppWriter out, OperandKind kind, ImmediateValues values) {
    List<String> excluded = values.excluded().stream().map(KindTables::literal).toList();
    List<String> names =
        values.names().stream()
            .map(name -> "{" + CppText.quote(name.text()) + ", " + literal(name.value()) + "}")
            .toList();
    String excludedArray = writeArray(out, "int64_t", kind.name() + "Excluded", excluded);
    String namesArray = writeArray(out, "Name", kind.name() + "Names", names);
    OptionalLong absent = values.defaultValue();
    String shown =
        values.shownBits() == 0 ? "" : ", written as " + values.shownBits() + " unsigned bits";
    out.with("kind", kind.name())
        .with("bits", values.bits())
        .with("signed", values.isSigned())
        .with("min", literal(values.min()))
        .with("max", literal(values.max()))
        .with("scale", values.scale())
        .with("excluded", excludedArray)
        .with("names", namesArray)
        .with("spelling", values.spelling())
        .with("shown", values.shownBits())
        .with("default", absent.isPresent() ? literal(absent.getAsLong()) : "{}")
        .with("takesSymbol", kind.isPcRelative() || kind.isAddress())
        .with("mismatch", CppText.quote("the operand must be " + values.describe() + shown))
        .print(
            """
            inline constexpr Immediate ${kind}Values = {
                ${bits}, ${signed}, ${min}, ${max}, ${scale}, ${excluded}, ${names}, \
            Spelling::${spelling}, ${shown}, ${default}, ${takesSymbol},
                ${mismatch}};
            """);
  }

  private void writePieces(CppWriter out, OperandKind kind, String text) {
    List<String> parts = kind.parts().stream().map(OperandKind.Part::name).toList();
    AssemblyString string = AssemblyString.whole(text);
    if (!Set.copyOf(string.mentions()).equals(Set.copyOf(parts)) || parts.isEmpty()) {
      throw BAD_PARTS_TEXT.thrownAbout(kind.def(), parts);
    }
    List<String> pieces =
        string.items().stream()
            .map(
                item ->
                    item.isOperand()
                        ? pieceOf(kind, parts.indexOf(item.text()))
                        : "{" + CppText.quote(item.text()) + ", 0, nullptr, -1}")
            .toList();
    writeArray(out, "Piece", kind.name() + "Pieces", pieces);
  }

  private String pieceOf(OperandKind compound, int index) {
    OperandKind part = compound.parts().get(index).kind();
    String values = part.values().isPresent() ? "&" + part.name() + "Values" : "nullptr";
    String id =
        part.registerClass().isPresent()
            ? CppNames.qualified(fixedClassOf(part, registers), "RegClassID")
            : "-1";
    return "{\"\", " + index + ", " + values + ", " + id + "}";
  }

  /** The class of a register, where the C++ has no mode to go by. */
  static RegisterClass fixedClassOf(OperandKind kind, Registers registers) {
    return kind.registerClass()
        .map(registers::findClass)
        .orElseThrow(() -> CLASS_BY_MODE.thrownAbout(kind.def()));
  }

  /** Returns what stands for the elements, since C++ has no array of none. */
  private static String writeArray(CppWriter out, String type, String name, List<String> elements) {
    if (elements.isEmpty()) {
      return "{}";
    }
    out.with("type", type)
        .with("name", name)
        .array(
            "inline constexpr ${type} ${name}[]",
            () ->
                elements.forEach(
                    element -> out.with("element", element).print("    ${element},\n")));
    return name;
  }

  /** C++ has no literal for the least number. */
  private static String literal(long value) {
    return value == Long.MIN_VALUE ? "INT64_MIN" : Long.toString(value);
  }
}
