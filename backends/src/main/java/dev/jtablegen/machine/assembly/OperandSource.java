package dev.jtablegen.machine.assembly;

import dev.jtablegen.model.DefRecord;

/** Where a flat operand of an instruction gets its value from, when a text is read. */
public sealed interface OperandSource {
  /** From an operand of the text, or that part of it if its kind has parts. */
  record Given(Parameter parameter, int part) implements OperandSource {}

  /** An alias fixes it as a number. LLVM's {@code zero_reg}, which is no register, is 0. */
  record FixedNumber(long value) implements OperandSource {}

  /** An alias fixes it as a register. */
  record FixedRegister(DefRecord register) implements OperandSource {}

  /** The text does not say. */
  record Omitted() implements OperandSource {}
}
