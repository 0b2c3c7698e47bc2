package dev.jtablegen.machine.selection;

import dev.jtablegen.machine.instructions.OperandKind;
import dev.jtablegen.model.DefRecord;
import java.util.List;

/** What a rule asks once its shape has matched. Unlike a demand, it is not shared with others. */
public sealed interface Guard {
  /** The number is one of the values of a kind. */
  record Fits(Computed number, OperandKind kind) implements Guard {}

  /** The number is within these bounds, or on one. */
  record Between(Computed number, long min, long max) implements Guard {}

  /** A method of the user's accepts the number. */
  record Method(String name, Computed number) implements Guard {}

  /** The C++ of a fragment accepts the subject. */
  record Custom(DefRecord fragment, String code, Argument subject) implements Guard {}

  /** The rule's nth {@code ComplexPattern} matches a value, and makes this many operands. */
  record Complex(int index, DefRecord def, String function, int width, String path)
      implements Guard {}

  /** The operand has the type whose code is listed for the current mode. */
  record TypeByMode(String path, List<Integer> codes) implements Guard {}

  /** The operand is a floating-point number, or is not. */
  record IsFloat(String path, boolean wanted) implements Guard {}

  /** The operand is a pointer into this address space. */
  record Pointer(String path, int space) implements Guard {}

  /** The first result of an instruction has this many uses. */
  record Uses(String path, int count) implements Guard {}

  /** An access moves its whole value, or else fewer bits. */
  record Whole(String path, boolean wanted) implements Guard {}

  /** The atomic ordering of an access is one of some, each of which is a bit of the mask. */
  record Ordering(String path, int mask) implements Guard {
    /** In the order of their bits. */
    public static final List<String> NAMES =
        List.of(
            "NOT_ATOMIC",
            "UNORDERED",
            "MONOTONIC",
            "ACQUIRE",
            "RELEASE",
            "ACQUIRE_RELEASE",
            "SEQUENTIALLY_CONSISTENT");
  }

  /** An access is aligned to at least this many bytes. */
  record Aligned(String path, int bytes) implements Guard {}

  /** An access is in one of these address spaces. */
  record InSpace(String path, List<Long> spaces) implements Guard {}
}
