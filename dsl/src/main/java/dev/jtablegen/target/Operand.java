package dev.jtablegen.target;

import dev.jtablegen.Expressible;
import dev.jtablegen.Td;
import org.jspecify.annotations.Nullable;

/**
 * A parameter of a rule's lambda, or a number from {@link Rule#imm}. A parameter stands for a value
 * wherever it is used; or for an instruction, if it is given to {@link InstructionPattern#as}.
 */
public final class Operand {
  /** What a condition can leave for an action. */
  public enum Data {
    /** A {@code long}. */
    NUMBER("int64_t"),
    VALUE("Register"),
    INSTRUCTION("MachineInstr *");

    final String cppType;

    Data(String cppType) {
      this.cppType = cppType;
    }
  }

  /** What the uses of one parameter have in common. */
  static final class Variable {
    @Nullable String name;
    @Nullable Data data;
  }

  final Variable variable;
  final @Nullable Long number;
  final @Nullable Expressible type;
  final @Nullable Operand sameTypeAs;

  Operand(@Nullable Long number) {
    this(new Variable(), number, null, null);
  }

  private Operand(
      Variable variable,
      @Nullable Long number,
      @Nullable Expressible type,
      @Nullable Operand sameTypeAs) {
    this.variable = variable;
    this.number = number;
    this.type = type;
    this.sameTypeAs = sameTypeAs;
  }

  /** {@code i32:$x}: this operand, with a type. */
  public Operand as(ValueType valueType) {
    return new Operand(variable, number, valueType, null);
  }

  /** {@code GITypeOf<"$x">}: this new value or constant, with the type of a matched one. */
  public Operand like(Operand matched) {
    return new Operand(variable, number, null, matched);
  }

  /** {@code GIVariadic<>:$x}: this operand, standing for one or more that end an instruction. */
  public Operand andTheRest() {
    return new Operand(variable, number, () -> Td.recordClass("GIVariadic").of(), null);
  }

  /** Makes this parameter a place where a condition leaves something for an action. */
  public Operand holding(Data content) {
    variable.data = content;
    return this;
  }

  /**
   * Names this parameter in generated code, as Java does not keep the lambda's names. By default it
   * is called what its instruction calls it.
   */
  public Operand named(String name) {
    variable.name = name;
    return this;
  }
}
