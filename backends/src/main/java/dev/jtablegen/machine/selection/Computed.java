package dev.jtablegen.machine.selection;

import dev.jtablegen.model.DefRecord;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.NoSuchElementException;

/** A number of 64 bits that is known when a rule matches. */
public sealed interface Computed extends Argument {
  /** What can be done to numbers. */
  enum Operator {
    ADD,
    SUB,
    AND,
    XOR,
    /** By the low six bits of the count, as is {@link #SRA}. */
    SHL,
    SRA,
    /** Keeps as many low bits as the second operand says. */
    ZEXT,
    SEXT,
    /** Counts the low zeros of its one operand. */
    CTZ
  }

  /** A number that the rule states. */
  record Literal(long value) implements Computed {}

  /**
   * The number of the {@code G_CONSTANT} at a path, with its sign extended.
   *
   * @param bits the most that its type has in any mode
   */
  record Constant(String path, int bits) implements Computed {}

  /** The number that an instruction holds as the operand at a path. */
  record Held(String path) implements Computed {}

  /** An operator and its operands. */
  record Operation(Operator operator, List<Computed> operands) implements Computed {}

  /** What the C++ of an {@code SDNodeXForm} makes of a number. */
  record Transformed(DefRecord transform, String code, Computed input) implements Computed {}

  /** Reads the postfix words that the vocabulary writes, in which {@code n} is the input. */
  static Computed parse(String words, Computed input, DefRecord owner) {
    if (words.length() > 2000) {
      throw SelectionProblem.BAD_NUMBER.thrownAbout(owner, words.substring(0, 40) + "...");
    }
    Deque<Computed> stack = new ArrayDeque<>();
    try {
      for (String word : words.split(" ", -1)) {
        if (word.equals("n")) {
          stack.push(input);
        } else if (word.matches("-?\\d+")) {
          stack.push(new Literal(Long.parseLong(word)));
        } else {
          Operator operator = Operator.valueOf(word.toUpperCase(Locale.ROOT));
          Computed last = stack.pop();
          stack.push(
              new Operation(
                  operator, operator == Operator.CTZ ? List.of(last) : List.of(stack.pop(), last)));
        }
      }
    } catch (IllegalArgumentException | NoSuchElementException e) {
      stack.clear();
    }
    if (stack.size() != 1) {
      throw SelectionProblem.BAD_NUMBER.thrownAbout(owner, words);
    }
    return stack.pop();
  }

  /** True only if it is sure to be within bounds, whatever was matched. */
  default boolean isAlwaysBetween(long min, long max) {
    if (this instanceof Literal literal) {
      return min <= literal.value && literal.value <= max;
    }
    long bits = this instanceof Constant constant ? Math.min(constant.bits, Long.SIZE) : Long.SIZE;
    if (this instanceof Operation operation) {
      if (operation.operator == Operator.CTZ) {
        return min <= 0 && max >= Long.SIZE;
      } else if (operation.operands.get(1) instanceof Literal right) {
        boolean isWidth = right.value > 0 && right.value < Long.SIZE;
        if (operation.operator == Operator.AND && right.value >= 0) {
          return min <= 0 && max >= right.value;
        } else if (operation.operator == Operator.ZEXT && isWidth) {
          return min <= 0 && max >= ~(-1L << right.value);
        } else if (operation.operator == Operator.SEXT && isWidth) {
          bits = right.value;
        } else if (operation.operator == Operator.SRA
            && isWidth
            && operation.operands.get(0) instanceof Constant shifted) {
          bits = Math.max(1, Math.min(shifted.bits, Long.SIZE) - right.value);
        }
      }
    }
    long least = -1L << (bits - 1);
    return min <= least && max >= ~least;
  }
}
