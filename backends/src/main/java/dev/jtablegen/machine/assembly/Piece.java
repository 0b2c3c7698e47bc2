package dev.jtablegen.machine.assembly;

/** A stretch of the text of a {@link Form}. */
public sealed interface Piece {
  /** Text that is always the same, in which a run of blanks is one space. */
  record Literal(String text) implements Piece {}

  /**
   * The place of an operand.
   *
   * @param modifier what follows the colon in <code>${a:modifier}</code>, for C++; or empty
   * @param separator the commas and spaces that are left out with an optional operand; empty for
   *     one that a bracket follows and for any other, whose separator ends the literal before it
   */
  record Slot(Parameter parameter, String modifier, String separator) implements Piece {}
}
