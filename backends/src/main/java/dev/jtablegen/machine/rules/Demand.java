package dev.jtablegen.machine.rules;

import dev.jtablegen.model.DefRecord;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One thing that must hold of the program for a variant to match. Tests name operands by their
 * paths, so those of different rules can be compared and shared.
 *
 * @param path the instruction or operand that is tested
 * @param other the path of a second operand, for the kinds that compare two
 * @param def the opcode, intrinsic or flag that is expected
 */
public record Demand(Kind kind, String path, String other, long number, @Nullable DefRecord def) {
  /** The sorts of test. An instruction's opcode is asked before all else about it. */
  public enum Kind {
    OPCODE,
    INTRINSIC,
    OPERAND_COUNT,
    TYPE,
    MIN_OPERANDS,
    MAX_OPERANDS,
    FLAG_SET,
    FLAG_CLEAR,
    IMMEDIATE,
    CONSTANT,
    SAME_VALUE,
    SAME_TYPE,
    /** The instruction would do the same at the root's place. */
    MOVABLE,
    /** The type, where a pointer is the integer of its size. */
    SHAPE,
    COMPARISON,
    MEMORY_BITS,
    /** Nothing else uses the operand, or any value that it is a copy of. */
    ONLY_USE;

    /** Whether at most one test of this kind can hold at a path. */
    public boolean isExclusive() {
      return switch (this) {
        case OPCODE, INTRINSIC, OPERAND_COUNT, TYPE, SHAPE, COMPARISON, MEMORY_BITS -> true;
        default -> false;
      };
    }
  }

  /** Compares two operands, in whichever order they are given. */
  public static Demand between(Kind kind, Slot a, Slot b) {
    boolean ordered = a.path().compareTo(b.path()) < 0;
    return new Demand(kind, (ordered ? a : b).path(), (ordered ? b : a).path(), 0, null);
  }

  /** The tests of a variant. Each comes after those that prove its operands to exist. */
  public static List<Demand> of(Rule rule, Variant variant) {
    List<Demand> tests = new ArrayList<>();
    for (Matched instruction : variant.instructions()) {
      addShape(instruction, tests);
    }
    for (Matched instruction : variant.instructions()) {
      for (DefRecord flag : instruction.flags().set()) {
        tests.add(expecting(Kind.FLAG_SET, instruction.path(), flag));
      }
      for (DefRecord flag : instruction.flags().clear()) {
        tests.add(expecting(Kind.FLAG_CLEAR, instruction.path(), flag));
      }
      for (Slot operand : instruction.operands()) {
        addOperand(instruction, operand, tests);
      }
    }
    for (Step step : rule.replacement()) {
      if (step instanceof Step.Replace replace && variant.values().containsKey(replace.with())) {
        tests.add(
            between(Kind.SAME_TYPE, variant.value(replace.old()), variant.value(replace.with())));
      }
    }
    for (Matched instruction : variant.instructions()) {
      if (instruction.index() > 0 && !instruction.mnemonic().isPure()) {
        tests.add(expecting(Kind.MOVABLE, instruction.path(), 0));
      }
    }
    return tests;
  }

  private static void addShape(Matched instruction, List<Demand> tests) {
    String path = instruction.path();
    Mnemonic mnemonic = instruction.mnemonic();
    tests.add(expecting(Kind.OPCODE, path, mnemonic.instruction().def()));
    int count = instruction.operands().size();
    OperandType.Pack pack = instruction.pack();
    if (mnemonic.intrinsic() != null) {
      tests.add(expecting(Kind.INTRINSIC, path, mnemonic.intrinsic()));
    }
    if (pack != null) {
      tests.add(expecting(Kind.MIN_OPERANDS, path, count - 1L + pack.min()));
      if (pack.max() > 0) {
        tests.add(expecting(Kind.MAX_OPERANDS, path, count - 1L + pack.max()));
      }
    } else if (mnemonic.instruction().isVariadic() && !instruction.anyOperands()) {
      tests.add(expecting(Kind.OPERAND_COUNT, path, count));
    }
  }

  private static void addOperand(Matched instruction, Slot operand, List<Demand> tests) {
    String path = operand.first().path();
    if (operand.repeats() == null && operand.type() instanceof OperandType.Fixed type) {
      tests.add(expecting(Kind.TYPE, path, type.code()));
    }
    if (operand.fragmentType() instanceof OperandType.Fixed type) {
      tests.add(expecting(Kind.TYPE, path, type.code()));
    }
    Slot.Constant constant = operand.constant();
    if (constant != null) {
      Kind kind = constant.isImmediate() ? Kind.IMMEDIATE : Kind.CONSTANT;
      tests.add(expecting(kind, operand.path(), constant.value()));
    }
    // An only result is the very value that led to its instruction.
    if (operand.repeats() != null && !(operand.isResult() && instruction.results() == 1)) {
      tests.add(between(Kind.SAME_VALUE, operand.repeats(), operand));
    }
  }

  public static Demand expecting(Kind kind, String path, long number) {
    return new Demand(kind, path, "", number, null);
  }

  public static Demand expecting(Kind kind, String path, DefRecord def) {
    return new Demand(kind, path, "", 0, def);
  }

  /** Equal for tests that ask the same. */
  public String key() {
    return String.join(
        " ", kind.name(), path, other, def == null ? Long.toString(number) : def.name());
  }

  /** Whether one look at the program decides both tests. */
  public boolean isDecidedWith(Demand test) {
    return kind.isExclusive() ? kind == test.kind && path.equals(test.path) : equals(test);
  }
}
