package dev.jtablegen.generate.combiner.table;

import org.jspecify.annotations.Nullable;

/**
 * One check of a match table.
 *
 * @param identity equal for checks that rules can share; null if it must stay where it is
 * @param choice how it can be a case of a switch
 * @param nested the checks of the instruction that this one looks up
 */
record TableCheck(
    Kind kind,
    TableLine line,
    @Nullable String identity,
    @Nullable Choice choice,
    @Nullable NodeChecks nested) {

  /** The sorts of check, the one that gives its rule the highest priority first. */
  enum Kind {
    OPCODE,
    OPERAND_COUNT,
    CODE,
    FLAGS,
    SAME_OPERAND,
    INTRINSIC,
    DEFINITION,
    CONSTANT,
    IMMEDIATE,
    CONSTANT_DEFINITION,
    TYPE,
    RECORD_TYPE;

    /** Whether it is cheap and common, and so is made before an operand's turn. */
    boolean leads() {
      return this == INTRINSIC || this == TYPE;
    }
  }

  /**
   * A case of a switch.
   *
   * @param operand the operand whose type is switched on, or -1 for the opcode
   * @param key the opcode's number or the type's code
   */
  record Choice(int operand, int key, String label) {}

  static TableCheck of(Kind kind, TableLine line) {
    return new TableCheck(kind, line, line.toString(), null, null);
  }

  static TableCheck choosing(Kind kind, TableLine line, Choice choice) {
    return new TableCheck(kind, line, line.toString(), choice, null);
  }

  /** A check that is shared, if at all, by other than its text alone. */
  static TableCheck known(Kind kind, TableLine line, @Nullable String identity) {
    return new TableCheck(kind, line, identity, null, null);
  }
}
