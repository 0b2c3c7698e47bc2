package dev.jtablegen.target.selection;

import dev.jtablegen.target.rules.RuleTree.Computation;
import dev.jtablegen.target.rules.RuleTree.Use;
import dev.jtablegen.target.rules.RuleTree.Variable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A number that is computed from at most one constant.
 *
 * @param words its data, in postfix order
 * @param cpp an {@code int64_t} in terms of {@code Imm}, which never overflows
 */
record NumberFormula(@Nullable Variable constant, String words, String cpp) {
  static final String ITSELF = "n";

  static NumberFormula of(Use use, Mistakes mistakes) {
    if (use.number() != null) {
      long number = use.number();
      return new NumberFormula(
          null, Long.toString(number), number == Long.MIN_VALUE ? "INT64_MIN" : number + "LL");
    }
    Computation computation = use.variable().computation;
    if (computation == null) {
      return new NumberFormula(use.variable(), ITSELF, "Imm");
    }
    List<NumberFormula> parts =
        computation.operands().stream().map(it -> of(it, mistakes)).toList();
    NumberFormula left = parts.get(0);
    String operator = computation.operator();
    if (parts.size() == 1) {
      return new NumberFormula(
          left.constant,
          left.words + " " + operator,
          "int64_t(llvm::countr_zero(uint64_t(" + left.cpp + ")))");
    }
    NumberFormula right = parts.get(1);
    if (left.constant != null && right.constant != null && !left.constant.equals(right.constant)) {
      throw mistakes.of("a number can be computed from only one constant");
    }
    Long count = computation.operands().get(1).number();
    boolean isWidth = operator.endsWith("ext");
    if (count != null && (isWidth || operator.equals("shl") || operator.equals("sra"))) {
      long shift = isWidth ? count - 1 : count;
      if (shift < 0 || shift >= Long.SIZE) {
        throw mistakes.of("a number has the bits 63 to 0, and the higher is named first");
      }
    }
    return new NumberFormula(
        left.constant == null ? right.constant : left.constant,
        left.words + " " + right.words + " " + operator,
        cppOf(operator).formatted(left.cpp, right.cpp));
  }

  boolean isItself() {
    return words.equals(ITSELF);
  }

  private static String cppOf(String operator) {
    return switch (operator) {
      case "add" -> "int64_t(uint64_t(%s) + %s)";
      case "sub" -> "int64_t(uint64_t(%s) - %s)";
      case "and" -> "(%s & %s)";
      case "xor" -> "(%s ^ %s)";
      case "shl" -> "int64_t(uint64_t(%s) << (%s & 63))";
      case "sra" -> "(%s >> %s)";
      case "zext" -> "int64_t(%s & maskTrailingOnes<uint64_t>(%s))";
      default -> "SignExtend64(%s, %s)";
    };
  }
}
