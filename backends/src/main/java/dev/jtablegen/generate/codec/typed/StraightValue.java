package dev.jtablegen.generate.codec.typed;

import com.palantir.javapoet.TypeName;
import dev.jtablegen.machine.instructions.OperandKind;
import dev.jtablegen.machine.registers.Register;

/** What straight code has for the value of an operand. {@link OperandTypes} spells it. */
sealed interface StraightValue {
  /**
   * A Java variable, which is a {@code long} as a holder has it unless its type is an enum.
   *
   * @param shown its name in the description
   */
  record Variable(String name, TypeName type, OperandKind kind, String shown)
      implements StraightValue {
    boolean isEnum() {
      return !type.isPrimitive();
    }
  }

  /** One register. */
  record OneRegister(Register register) implements StraightValue {}

  /** One number. */
  record OneNumber(long value) implements StraightValue {}
}
