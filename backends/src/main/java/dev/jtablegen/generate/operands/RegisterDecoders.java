package dev.jtablegen.generate.operands;

import static java.util.Comparator.comparingInt;

import dev.jtablegen.backend.DefProblem;
import dev.jtablegen.emit.cpp.CppNames;
import dev.jtablegen.emit.cpp.CppWriter;
import dev.jtablegen.machine.Machine;
import dev.jtablegen.machine.encoding.Encoding;
import dev.jtablegen.machine.encoding.OperandField;
import dev.jtablegen.machine.encoding.RegisterCodes;
import dev.jtablegen.machine.instructions.Instruction;
import dev.jtablegen.machine.instructions.Operand;
import dev.jtablegen.machine.registers.Register;
import dev.jtablegen.machine.registers.RegisterClass;
import dev.jtablegen.machine.registers.Registers;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Writes what turns fields into registers.
 *
 * <p>LLVM calls one function for a class, and does not tell it how wide the field was. But a class
 * of {@code x8} to {@code x15} has the codes 0 to 7 in three bits, and 8 to 15 in five. Where a
 * class is in fields of both sorts, its function goes by the opcode and the operands so far.
 */
final class RegisterDecoders {
  private static final DefProblem IMPLIED_PART =
      DefProblem.error(
          "implied-part",
          "LLVM's disassembler would stop inside '%s' at the part '%s', which no bit holds; make it an operand of its own");

  /** An operand, by how many LLVM has decoded before it. */
  private record Place(Instruction instruction, int decodedBefore) {}

  private final Map<RegisterClass, Map<RegisterCodes, List<Place>>> uses = new LinkedHashMap<>();

  /** The registers that no bit holds, by their ascending position. */
  private final Map<Instruction, Map<Integer, Register>> implied = new LinkedHashMap<>();

  RegisterDecoders(Machine machine) {
    for (Encoding encoding : machine.encodings().all()) {
      if (encoding.isDecoded() && encoding.decoderMethod().isEmpty()) {
        add(encoding, machine.registers());
      }
    }
  }

  private void add(Encoding encoding, Registers registers) {
    Instruction instruction = encoding.instruction();
    int decoded = 0;
    for (Operand operand : instruction.flatOperands()) {
      RegisterClass wanted =
          operand
              .kind()
              .registerClass()
              .map(stated -> registers.classIn(encoding.firstMode(), stated))
              .orElse(null);
      Optional<OperandField> field = encoding.fieldOf(operand).filter(it -> !it.runs().isEmpty());
      if (field.isPresent()) {
        if (wanted != null && field.get().coding() instanceof RegisterCodes codes) {
          uses.computeIfAbsent(wanted, key -> new LinkedHashMap<>())
              .computeIfAbsent(codes, key -> new ArrayList<>())
              .add(new Place(instruction, decoded));
        }
        decoded++;
      } else if (wanted != null && !instruction.operands().contains(operand)) {
        throw IMPLIED_PART.thrownAbout(instruction.def(), operand.name());
      } else if (wanted != null && wanted.members().size() == 1) {
        implied
            .computeIfAbsent(instruction, key -> new LinkedHashMap<>())
            .put(
                operand.position(),
                KindTables.fixedClassOf(operand.kind(), registers).members().get(0));
      }
    }
  }

  void writeClasses(CppWriter out) {
    uses.forEach((registerClass, places) -> writeClass(out, registerClass, places));
  }

  void writeImplied(CppWriter out) {
    for (Map.Entry<Instruction, Map<Integer, Register>> each : implied.entrySet()) {
      out.with("opcode", opcodeOf(each.getKey())).print("  case ${opcode}:\n");
      for (Map.Entry<Integer, Register> at : each.getValue().entrySet()) {
        out.with("at", at.getKey()).with("register", CppNames.qualified(at.getValue(), ""));
        out.print("    MI.insert(MI.begin() + ${at}, MCOperand::createReg(${register}));\n");
      }
      out.print("    break;\n");
    }
  }

  private static void writeClass(
      CppWriter out, RegisterClass wanted, Map<RegisterCodes, List<Place>> places) {
    out.with("class", CppNames.stem(wanted.origin(), wanted.name()))
        .print(
            """
            inline DecodeStatus Decode${class}RegisterClass(MCInst &MI, uint64_t Field, uint64_t, const MCDisassembler *) {
            """);
    List<Map.Entry<RegisterCodes, List<Place>>> rarestFirst = new ArrayList<>(places.entrySet());
    rarestFirst.sort(comparingInt(use -> use.getValue().size()));
    RegisterCodes usual = rarestFirst.remove(rarestFirst.size() - 1).getKey();
    for (Map.Entry<RegisterCodes, List<Place>> use : rarestFirst) {
      String start = "  if (";
      for (Place place : use.getValue()) {
        out.print(start).with("opcode", opcodeOf(place.instruction));
        out.with("count", place.decodedBefore);
        out.print("(MI.getOpcode() == ${opcode} && MI.getNumOperands() == ${count})");
        start = " ||\n      ";
      }
      writeSwitch(out.print(")\n"), "    ", wanted, use.getKey());
    }
    writeSwitch(out, "  ", wanted, usual);
    out.print("}\n\n");
  }

  /** An operand that is tied has its partner's codes, which may be those of a larger class. */
  private static void writeSwitch(
      CppWriter out, String indent, RegisterClass wanted, RegisterCodes codes) {
    out.bind("indent", indent).print("${indent}switch (Field) {\n");
    for (var entry : codes.byCode().entrySet()) {
      if (wanted.contains(entry.getValue())) {
        out.with("code", entry.getKey()).with("register", CppNames.qualified(entry.getValue(), ""));
        out.print("${indent}case ${code}: return addDecoded(MI, ${register});\n");
      }
    }
    out.print("${indent}default: return MCDisassembler::Fail;\n${indent}}\n");
  }

  private static String opcodeOf(Instruction instruction) {
    return CppNames.qualified(instruction.def(), instruction.namespace(), instruction.name());
  }
}
