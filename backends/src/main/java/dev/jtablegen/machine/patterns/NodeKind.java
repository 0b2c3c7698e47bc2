package dev.jtablegen.machine.patterns;

/** What a node of a pattern stands for, and so what its {@link PatternNode#def} is. */
public enum NodeKind {
  /** An {@code SDNode}. Constants such as {@code imm:$n} are operations without operands. */
  OPERATION,
  /** A call of an {@code Intrinsic}. */
  INTRINSIC,
  /** A {@code ComplexPattern}: C++ matches the value, and yields operands or binds the children. */
  COMPLEX,
  /** An {@code Instruction}, in a result. */
  INSTRUCTION,
  /** An {@code SDNodeXForm}, in a result: C++ computes an operand from the one child. */
  TRANSFORM,
  /** A literal integer, which has no def. */
  NUMBER,
  /**
   * In a source any value, and in a result the one of the same name. Its def, if it has one, is the
   * type, register class or operand kind that was written before the name.
   */
  VALUE,
  /** A physical register. */
  REGISTER,
  /** A register class itself, as {@code COPY_TO_REGCLASS} takes it. */
  REGISTER_CLASS,
  /** A value type itself, as {@code sext_inreg} takes it. */
  TYPE,
  CONDITION_CODE,
  SUB_REGISTER_INDEX,
  /** {@code immAllOnesV}. */
  ALL_ONES,
  /** {@code immAllZerosV}. */
  ALL_ZEROS,
  /** {@code zero_reg}, which fills a register's place with none. */
  NO_REGISTER,
  /** {@code undef_tied_input}. */
  UNDEFINED
}
