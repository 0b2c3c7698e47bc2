package dev.jtablegen.target;

import dev.jtablegen.Td;
import dev.jtablegen.target.instructions.AssemblyText;
import dev.jtablegen.target.rules.RuleTree.Computation;
import dev.jtablegen.target.rules.RuleTree.Use;
import dev.jtablegen.target.rules.RuleTree.Variable;
import java.util.ArrayList;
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

  /** A new parameter. */
  static Operand fresh() {
    return fresh(null);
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

  /** For selection: a sum. Numbers are computed in 64 bits, from one matched constant. */
  public Operand plus(long number) {
    return computed("add", number);
  }

  /** This number less another, which is computed from the same constant. */
  public Operand minus(Operand number) {
    return computed("sub", number);
  }

  /** The bits that this number has in common with a mask. */
  public Operand and(long mask) {
    return computed("and", mask);
  }

  /** This number with the bits of a mask flipped. */
  public Operand xor(long mask) {
    return computed("xor", mask);
  }

  /** This number shifted by the low six bits of another. */
  public Operand shiftLeft(Operand count) {
    return computed("shl", count);
  }

  /** This number shifted left. */
  public Operand shiftLeft(int count) {
    return computed("shl", count);
  }

  /** This number shifted right, with its sign kept. */
  public Operand shiftRight(int count) {
    return count == 0 ? this : computed("sra", count);
  }

  /** The number of zeros below the lowest one, which is 64 for zero. */
  public Operand trailingZeros() {
    return computed("ctz");
  }

  /** Zero less this number. */
  public Operand negate() {
    return fresh(0L).minus(this);
  }

  /** Some bits of this number, as an unsigned number. */
  public Operand bits(int high, int low) {
    return shiftRight(low).computed("zext", high - low + 1);
  }

  /** Some bits of this number, of which the highest is the sign. */
  public Operand signedBits(int high, int low) {
    return shiftRight(low).computed("sext", high - low + 1);
  }

  private Operand computed(String operator, Object... others) {
    List<Use> operands = new ArrayList<>(List.of(use));
    Arrays.stream(others).forEach(other -> operands.add(from(other).use));
    Operand result = fresh(null);
    result.use.variable().computation = new Computation(operator, operands);
    return result;
  }
}
