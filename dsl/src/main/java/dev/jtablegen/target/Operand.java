package dev.jtablegen.target;

import dev.jtablegen.Td;
import dev.jtablegen.target.instructions.AssemblyText;
import dev.jtablegen.target.rules.RuleTree.Use;
import dev.jtablegen.target.rules.RuleTree.Variable;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A parameter of a rule's or an alias's lambda, or a number from {@link Rule#imm}. A parameter
 * stands for a value wherever it is used; or for an instruction, if it is given to {@link
 * InstructionPattern#as}.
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

  final Use use;

  private Operand(Use use) {
    this.use = use;
  }

  /** A new parameter, or else a number. */
  static Operand fresh(@Nullable Long number) {
    return new Operand(new Use(new Variable(), number, null, null));
  }

  /** An operand as it is, or one that stands for a number, a value's name or a register. */
  static Operand from(Object value) {
    if (value instanceof Operand operand) {
      return operand;
    } else if (value instanceof Integer || value instanceof Long) {
      return fresh(((Number) value).longValue());
    }
    Operand constant = fresh(null);
    constant.use.variable().constant =
        value instanceof Enum<?> name ? AssemblyText.spell(name) : value;
    return constant;
  }

  static List<Use> uses(Operand... operands) {
    return Arrays.stream(operands).map(operand -> operand.use).toList();
  }

  /** {@code i32:$x}: this operand, with a type. */
  public Operand as(ValueType valueType) {
    return new Operand(new Use(use.variable(), use.number(), valueType, null));
  }

  /** {@code GITypeOf<"$x">}: this new value or constant, with the type of a matched one. */
  public Operand like(Operand matched) {
    return new Operand(new Use(use.variable(), use.number(), null, matched.use));
  }

  /** {@code GIVariadic<>:$x}: this operand, standing for one or more that end an instruction. */
  public Operand andTheRest() {
    return new Operand(
        new Use(use.variable(), use.number(), () -> Td.recordClass("GIVariadic").of(), null));
  }

  /** Makes this parameter a place where a condition leaves something for an action. */
  public Operand holding(Data content) {
    use.variable().data = content.cppType;
    return this;
  }

  /**
   * Names this parameter in generated code, as Java does not keep the lambda's names. By default it
   * is called what its instruction calls it.
   */
  public Operand named(String name) {
    use.variable().name = name;
    return this;
  }
}
