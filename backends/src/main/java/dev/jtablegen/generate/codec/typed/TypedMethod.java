package dev.jtablegen.generate.codec.typed;

import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import dev.jtablegen.emit.java.GeneratedMethod;
import dev.jtablegen.emit.java.GeneratedType;
import dev.jtablegen.emit.java.JavaText;
import dev.jtablegen.generate.codec.typed.StraightValue.OneNumber;
import dev.jtablegen.generate.codec.typed.StraightValue.Variable;
import dev.jtablegen.machine.assembly.Form;
import dev.jtablegen.machine.instructions.Instruction;
import java.util.List;

/**
 * The method for an instruction or an alias, in the assembler and in the visitor.
 *
 * @param operands the value of each flat operand of the instruction
 */
record TypedMethod(
    String name, Form form, List<Variable> parameters, List<StraightValue> operands) {
  Instruction instruction() {
    return form.instruction();
  }

  /** What a message calls it. */
  String shown() {
    return form.mnemonic().isEmpty() ? instruction().name() : form.mnemonic();
  }

  /** What Java tells overloads apart by. */
  List<?> signature() {
    return List.of(name, parameters.stream().map(Variable::type).toList());
  }

  TypedMethod named(String other) {
    return new TypedMethod(other, form, parameters, operands);
  }

  /** The overload in which a parameter has a fixed value. */
  TypedMethod without(Variable parameter, long value) {
    return new TypedMethod(
        name,
        form,
        parameters.stream().filter(it -> !it.equals(parameter)).toList(),
        operands.stream().map(it -> it.equals(parameter) ? new OneNumber(value) : it).toList());
  }

  /** Whether another gives the same instruction for the same arguments. */
  boolean means(TypedMethod other) {
    return instruction().equals(other.instruction()) && byPosition().equals(other.byPosition());
  }

  /** Starts it in a class, as far as its Javadoc and its name. */
  GeneratedMethod startIn(GeneratedType type, TypeName result) {
    String text =
        form.pieces().isEmpty() ? "" : "<code>" + JavaText.comment(form.toString()) + "</code>, ";
    String role = form.isAlias() ? "an alias of " : "the instruction ";
    return type.query(result, name).doc(text + role + JavaText.comment(instruction().name()) + ".");
  }

  static List<ParameterSpec> declare(List<Variable> variables) {
    return variables.stream()
        .map(it -> ParameterSpec.builder(it.type(), it.name()).build())
        .toList();
  }

  private List<?> byPosition() {
    return operands.stream()
        .map(it -> it instanceof Variable variable ? parameters.indexOf(variable) : it)
        .toList();
  }
}
