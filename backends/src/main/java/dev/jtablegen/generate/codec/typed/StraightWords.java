package dev.jtablegen.generate.codec.typed;

import static java.util.Objects.requireNonNull;

import dev.jtablegen.generate.codec.typed.StraightValue.OneNumber;
import dev.jtablegen.generate.codec.typed.StraightValue.OneRegister;
import dev.jtablegen.generate.codec.typed.StraightValue.Variable;
import dev.jtablegen.generate.codec.words.Bounds;
import dev.jtablegen.generate.codec.words.Codec;
import dev.jtablegen.generate.codec.words.WordCode;
import dev.jtablegen.machine.encoding.Coding;
import dev.jtablegen.machine.encoding.Encoding;
import dev.jtablegen.machine.encoding.OperandField;
import dev.jtablegen.machine.encoding.RegisterCodes;
import dev.jtablegen.machine.instructions.Instruction;
import dev.jtablegen.machine.instructions.Operand;
import dev.jtablegen.machine.instructions.OperandKind;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Spells an instruction's word as shifts and ors of typed values. That takes one encoding for all
 * hardware modes, and fields that are data alone. Any other instruction is left to the encoder.
 */
final class StraightWords {
  private final OperandTypes types;
  private final Conditions conditions;
  private final Map<Instruction, Encoding> straight = new HashMap<>();

  StraightWords(Codec codec, OperandTypes types, Conditions conditions) {
    this.types = types;
    this.conditions = conditions;
    for (Encoding encoding : codec.encodings) {
      if (encoding.def().equals(encoding.instruction().def())
          && encoding.instruction().flatOperands().stream()
              .noneMatch(it -> it.kind().variesByMode())
          && encoding.size() <= 2 * Long.BYTES
          && encoding.postEncoderMethod().isEmpty()
          && encoding.fields().stream().allMatch(it -> isData(encoding, it))) {
        straight.put(encoding.instruction(), encoding);
      }
    }
  }

  /** Whether it can be spelt for these flat operands. The encoder reports a wrong constant. */
  boolean canSpell(Instruction instruction, List<? extends StraightValue> operands) {
    Encoding encoding = straight.get(instruction);
    if (encoding == null) {
      return false;
    }
    for (OperandField field : encoding.fields()) {
      StraightValue term = operands.get(field.operand().position());
      Coding coding = field.codingWithoutCpp();
      boolean isRight =
          term instanceof Variable it && (it.isEnum() || !(coding instanceof RegisterCodes));
      if (term instanceof OneRegister it) {
        isRight =
            coding instanceof RegisterCodes codes && codes.registerClass().contains(it.register());
      } else if (term instanceof OneNumber it) {
        isRight =
            coding instanceof Coding.Immediate immediate
                ? immediate.values().contains(it.value())
                : coding instanceof Coding.Plain && boundsOf(encoding, field).contains(it.value());
      }
      if (!isRight) {
        return false;
      }
    }
    for (Operand operand : instruction.flatOperands()) {
      Operand partner = instruction.tiedTo(operand).orElse(operand);
      if (!operands.get(operand.position()).equals(operands.get(partner.position()))) {
        return false;
      }
    }
    return true;
  }

  /** Whether a field takes any number that fits it, which no rule of shrinking tests. */
  boolean hasPlainField(Instruction instruction) {
    return encodingOf(instruction).fields().stream()
        .anyMatch(it -> it.codingWithoutCpp() instanceof Coding.Plain);
  }

  /** What a variable must satisfy, and words for it that follow "must be". */
  record Check(Variable variable, List<String> conditions, String wanted) {}

  /** The checks of the variables that reach the word. */
  List<Check> checks(Instruction instruction, List<StraightValue> operands) {
    Encoding encoding = encodingOf(instruction);
    List<Check> checks = new ArrayList<>();
    for (OperandField field : encoding.fields()) {
      if (!(operands.get(field.operand().position()) instanceof Variable variable)) {
        continue;
      }
      if (field.codingWithoutCpp() instanceof Coding.Plain) {
        Bounds bounds = boundsOf(encoding, field);
        checks.add(
            new Check(
                variable, bounds.conditions(OperandTypes.number(variable)), bounds.describe()));
      } else {
        checks.add(check(variable, field.operand().kind()));
      }
    }
    return checks;
  }

  /** The kind is registers or states its values. */
  Check check(Variable variable, OperandKind kind) {
    String wanted =
        types
            .classOf(kind)
            .map(it -> "a register of " + it.name())
            .orElseGet(() -> kind.values().orElseThrow().describe());
    return new Check(variable, conditions.fit(variable, kind), wanted);
  }

  /** The call that writes the word, whose operands are known to fit. */
  String put(Instruction instruction, List<? extends StraightValue> operands) {
    Encoding encoding = encodingOf(instruction);
    BigInteger fixed = encoding.opcode();
    List<List<String>> terms = List.of(new ArrayList<>(), new ArrayList<>());
    for (OperandField field : encoding.fields()) {
      StraightValue term = operands.get(field.operand().position());
      if (term instanceof Variable variable) {
        String widening = encoding.size() > Integer.BYTES ? "(long) " : "";
        String bits =
            variable.kind().registerClass().isPresent()
                ? widening + variable.name() + ".encoding()"
                : OperandTypes.number(variable);
        WordCode place = new WordCode(encoding, field);
        terms.get(0).addAll(place.write(bits, 0));
        terms.get(1).addAll(place.write(bits, 1));
      } else {
        long bits =
            term instanceof OneRegister it
                ? it.register().traits().encoding()
                : ((OneNumber) term).value();
        fixed = fixed.or(field.place(bits).value());
      }
    }
    List<String> halves = new ArrayList<>();
    for (List<String> half : terms) {
      half.add(0, WordCode.hex(WordCode.part(fixed.and(encoding.allBits()), halves.size())));
      halves.add(String.join(" | ", half));
    }
    int size = encoding.size();
    return size == Integer.BYTES || size == Short.BYTES
        ? "put" + size + "(" + halves.get(0) + ")"
        : "put(" + size + ", " + String.join(", ", halves) + ")";
  }

  private Encoding encodingOf(Instruction instruction) {
    return requireNonNull(straight.get(instruction));
  }

  private boolean isData(Encoding encoding, OperandField field) {
    return field.encoderMethod().isEmpty()
        && field.impliedMask() == 0
        && new WordCode(encoding, field).lost() == 0
        && field.operand().parts().isEmpty();
  }

  private static Bounds boundsOf(Encoding encoding, OperandField field) {
    return Bounds.ofPlain(new WordCode(encoding, field).placed());
  }
}
