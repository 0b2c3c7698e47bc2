package dev.jtablegen.emit.rules;

import com.palantir.javapoet.CodeBlock;
import dev.jtablegen.emit.java.JavaText;
import dev.jtablegen.machine.rules.Demand;
import dev.jtablegen.model.DefRecord;
import java.util.Objects;

/** Spells tests as questions to the host's IR. */
record Questions(Members members) {
  /** What a test looks at. */
  static CodeBlock subject(Demand test) {
    return subject(test, Paths.operand(test.path()));
  }

  /** The same, where the operand at its path may be in a variable. */
  static CodeBlock subject(Demand test, CodeBlock operand) {
    String instruction = Paths.instruction(test.path());
    return switch (test.kind()) {
      case OPCODE ->
          CodeBlock.of(test.path().isEmpty() ? "ir.opcode($L)" : "opcodeOf($L)", instruction);
      case INTRINSIC -> CodeBlock.of("ir.intrinsic($L)", instruction);
      case OPERAND_COUNT, MIN_OPERANDS, MAX_OPERANDS ->
          CodeBlock.of("ir.operandCount($L)", instruction);
      case FLAG_SET, FLAG_CLEAR -> CodeBlock.of("ir.flags($L)", instruction);
      case MEMORY_BITS -> CodeBlock.of("ir.memoryBits($L)", instruction);
      case MOVABLE -> CodeBlock.of("$L", instruction);
      case TYPE, SAME_TYPE -> CodeBlock.of("ir.type($L)", operand);
      case SHAPE -> CodeBlock.of("shape($L)", operand);
      case COMPARISON -> CodeBlock.of("(int) ir.number($L)", operand);
      case CONSTANT -> CodeBlock.of("source($L)", operand);
      case IMMEDIATE, SAME_VALUE, ONLY_USE -> operand;
    };
  }

  /** What a test compares its subject with. */
  CodeBlock answer(Demand test) {
    return switch (test.kind()) {
      case OPCODE -> CodeBlock.of("$L", members.opcode(defOf(test)));
      case INTRINSIC -> CodeBlock.of("$L", members.intrinsic(defOf(test)));
      case TYPE, SHAPE -> CodeBlock.of("$L", members.type((int) test.number()));
      case COMPARISON -> CodeBlock.of("$L", members.comparison((int) test.number()));
      case FLAG_SET, FLAG_CLEAR -> members.flag(defOf(test));
      case SAME_VALUE, SAME_TYPE -> Paths.operand(test.other());
      default -> CodeBlock.of("$L", JavaText.number(test.number()));
    };
  }

  CodeBlock condition(Demand test) {
    return condition(test, subject(test));
  }

  /** The condition, where the subject may be in a variable. */
  CodeBlock condition(Demand test, CodeBlock subject) {
    return switch (test.kind()) {
      case OPCODE, INTRINSIC, OPERAND_COUNT, TYPE, SHAPE, COMPARISON, MEMORY_BITS ->
          CodeBlock.of("$L == $L", subject, answer(test));
      case MIN_OPERANDS -> CodeBlock.of("$L >= $L", subject, answer(test));
      case MAX_OPERANDS -> CodeBlock.of("$L <= $L", subject, answer(test));
      case FLAG_SET -> CodeBlock.of("($L & $L) != 0", subject, answer(test));
      case FLAG_CLEAR -> CodeBlock.of("($L & $L) == 0", subject, answer(test));
      case IMMEDIATE -> CodeBlock.of("ir.isImmediate($L, $L)", subject, answer(test));
      case CONSTANT -> CodeBlock.of("ir.isConstant($L, $L)", subject, answer(test));
      case SAME_VALUE -> CodeBlock.of("same($L, $L)", subject, answer(test));
      case SAME_TYPE -> CodeBlock.of("$L == ir.type($L)", subject, answer(test));
      case ONLY_USE -> CodeBlock.of("hasOneUse($L)", subject);
      case MOVABLE -> CodeBlock.of("ir.canMove($L, root)", subject);
    };
  }

  static DefRecord defOf(Demand test) {
    return Objects.requireNonNull(test.def());
  }
}
