package dev.jtablegen.machine.encoding;

import dev.jtablegen.machine.instructions.ImmediateValues;
import java.util.Optional;

/** How the bits of a {@link OperandField} stand for its operand. */
public sealed interface Coding permits Coding.Immediate, Coding.Plain, Coding.Cpp, RegisterCodes {
  /** They are the low bits of one of some values. */
  record Immediate(ImmediateValues values) implements Coding {}

  /**
   * They are the low bits of a number whose kind says no more. As in LLVM, it may be given with or
   * without a sign, and decodes without one.
   */
  record Plain() implements Coding {}

  /**
   * Only hand-written code knows. In a direction with no function, the bits are as {@code
   * otherwise} says: {@link Plain} or, if the operand is a register, those of its encoding.
   */
  record Cpp(Optional<String> encoder, Optional<String> decoder, Coding otherwise)
      implements Coding {}
}
