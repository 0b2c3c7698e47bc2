package dev.jtablegen.machine.rules;

import dev.jtablegen.llvm.Held;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One step of a replacement. */
public sealed interface Step {
  /** Builds an instruction. A result named as one of the root's takes its place. */
  record Build(Mnemonic mnemonic, List<Result> results, List<Input> inputs, Flags flags)
      implements Step {}

  /** Makes the users of a matched value use another. */
  record Replace(String old, String with) implements Step {}

  /** A value that is defined; one of the root's has the type that it had. */
  record Result(String name, OperandType type) {}

  /** What a new instruction reads. */
  sealed interface Input {}

  /** A matched operand, or the result of an earlier step. */
  record Named(String name) implements Input {}

  /** A new constant value. */
  record Constant(long value, OperandType type) implements Input {}

  /**
   * A number held in the instruction. Only {@code G_CONSTANT}'s has a type.
   *
   * @param held what its place holds, if that is known
   * @param lacksType whether its place needs a value, which a type would have made it
   */
  record Immediate(long value, @Nullable OperandType type, @Nullable Held held, boolean lacksType)
      implements Input {}
}
