package dev.jtablegen.machine.assembly;

import dev.jtablegen.machine.instructions.Instruction;
import dev.jtablegen.machine.instructions.Instructions;
import dev.jtablegen.machine.instructions.Operand;
import dev.jtablegen.machine.target.Dags;
import dev.jtablegen.machine.target.Dags.Argument;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What the {@code ResultInst} of an {@code InstAlias} says, which is the same in every variant.
 *
 * <p>Its arguments follow the instruction's operands. They skip an input that is tied to a result
 * of the same kind, and give a compound operand whole, part by part, or as a dag of its parts.
 */
public final class InstructionAlias {

  private final DefRecord def;
  private final Instructions instructions;
  private final List<Argument> arguments = new ArrayList<>();
  private final List<FormBuilder.Binding> bindings = new ArrayList<>();
  private final Map<Operand, OperandSource> fixed = new LinkedHashMap<>();
  private @Nullable Instruction instruction;
  private String fault = "";
  private int next;

  InstructionAlias(DefRecord def, Instructions instructions) {
    this.def = def;
    this.instructions = instructions;
    Value.Dag result = def.getDag("ResultInst");
    if (result.operator() instanceof DefRecord meant && meant.isSubclassOf("Instruction")) {
      instruction = instructions.get(meant);
      arguments.addAll(Dags.flatten(result));
      readOperands(instruction);
    } else {
      fault = "stands for something that is no instruction";
    }
  }

  public DefRecord def() {
    return def;
  }

  /** Its {@code AsmString}, with all its variants. */
  public String assembly() {
    return def.getString("AsmString");
  }

  /** The names that it gives to operands of the instruction. */
  public List<String> boundNames() {
    return bindings.stream().map(FormBuilder.Binding::name).distinct().toList();
  }

  /** Why it has no form, in words that follow its name. */
  public Optional<String> fault() {
    return fault.isEmpty() ? Optional.empty() : Optional.of(fault);
  }

  Optional<Form> form(SyntaxVariant variant) {
    if (instruction == null || !fault.isEmpty() || !variant.has(def)) {
      return Optional.empty();
    }
    FormBuilder builder = new FormBuilder(instruction);
    bindings.forEach(builder::bind);
    fixed.forEach(builder::fix);
    return Optional.of(builder.build(def, variant));
  }

  private void readOperands(Instruction meant) {
    for (Operand operand : meant.operands()) {
      if (operand.flat().size() > 1 && isWhole(operand)) {
        read(operand.flat());
      } else if (!isSkipped(meant, operand)) {
        operand.flat().forEach(part -> read(List.of(part)));
      }
    }
    if (next != arguments.size()) {
      fault =
          "gives '%s' %s operands, but it takes %s".formatted(meant.name(), arguments.size(), next);
    }
  }

  private boolean isWhole(Operand operand) {
    return next < arguments.size()
        && arguments.get(next).value() instanceof DefRecord kind
        && instructions.kindOf(kind).parts().size() == operand.parts().size();
  }

  private static boolean isSkipped(Instruction meant, Operand operand) {
    Operand only = operand.flat().get(0);
    return operand.flat().size() == 1
        && meant.resultTiedTo(only).filter(result -> result.kind().equals(only.kind())).isPresent();
  }

  private void read(List<Operand> filled) {
    if (next++ >= arguments.size()) {
      return;
    }
    Argument argument = arguments.get(next - 1);
    Operand first = filled.get(0);
    if (argument.value() instanceof DefRecord register && register.isSubclassOf("Register")) {
      fixed.put(first, new OperandSource.FixedRegister(register));
    } else if (Dags.isDef(argument.value(), "zero_reg")) {
      fixed.put(first, new OperandSource.FixedNumber(0));
    } else if (argument.value() instanceof DefRecord kind && !argument.name().isEmpty()) {
      bindings.add(new FormBuilder.Binding(argument.name(), instructions.kindOf(kind), filled));
    } else if (argument.value().toLong().isPresent()) {
      fixed.put(first, new OperandSource.FixedNumber(argument.value().toLong().getAsLong()));
    } else {
      fault = "gives " + first + " neither a number, a register nor a kind with a name";
    }
  }
}
