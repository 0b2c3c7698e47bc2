package com.example.warp;

import com.example.ir.Inst;
import com.example.ir.Value;
import com.example.warp.ir.Program;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Finds the first rule that matches by trying each in turn. It reads the rules' records itself, so
 * it has no code in common with the generator that it is compared with.
 */
public final class NaiveMatcher {
  /** Decides a snippet of code, given what its names stand for. */
  public interface Conditions {
    boolean hold(String code, Function<String, Object> bound);
  }

  private final List<PlainRule> rules;
  private final Program program;
  private final Conditions conditions;
  private final Object[] bound;

  public NaiveMatcher(List<PlainRule> rules, Program program, Conditions conditions) {
    this.rules = rules;
    this.program = program;
    this.conditions = conditions;
    this.bound = new Object[rules.stream().mapToInt(rule -> rule.names().size()).max().orElse(0)];
  }

  /** The number of the first rule that matches at an instruction, or -1. */
  public int match(Inst inst) {
    int opcode = program.opcode(inst);
    for (int i = 0; i < rules.size(); i++) {
      PlainRule rule = rules.get(i);
      if (rule.root().opcode() == opcode) {
        Arrays.fill(bound, 0, rule.names().size(), null);
        if (matches(rule, rule.root(), inst) && keepsTypes(rule) && conditionsHold(rule)) {
          return rule.number();
        }
      }
    }
    return -1;
  }

  private boolean matches(PlainRule rule, PlainRule.Node node, @Nullable Inst inst) {
    if (inst == null
        || program.opcode(inst) != node.opcode()
        || (program.flags(inst) & (node.flagsSet() | node.flagsClear())) != node.flagsSet()) {
      return false;
    }
    bound[node.name()] = inst;
    if (node.operands() == null) {
      return true;
    }
    if (program.intrinsic(inst) != node.intrinsic()
        || program.operandCount(inst) != node.operands().size()) {
      return false;
    }
    for (int i = 0; i < node.operands().size(); i++) {
      if (!matches(rule, node.operands().get(i), program.operand(inst, i), i < node.results())) {
        return false;
      }
    }
    return true;
  }

  private boolean matches(
      PlainRule rule, PlainRule.Operand operand, Value value, boolean isResult) {
    Value source = isResult ? value : withoutCopies(value);
    Long number = operand.number();
    if (number != null
        && !program.isConstant(source, number)
        && !program.isImmediate(source, number)) {
      return false;
    }
    if (bound[operand.name()] != null) {
      return bound[operand.name()].equals(source);
    }
    bound[operand.name()] = source;
    PlainRule.Node definition = rule.definitions().get(operand.name());
    return isResult || definition == null || matches(rule, definition, program.definition(source));
  }

  private Value withoutCopies(Value value) {
    Inst definition = program.definition(value);
    return definition != null && program.opcode(definition) == WarpOpcodes.COPY
        ? withoutCopies(definition.input(0))
        : value;
  }

  private boolean keepsTypes(PlainRule rule) {
    for (int[] pair : rule.replaced()) {
      if (bound[pair[1]] instanceof Value with
          && program.type((Value) bound[pair[0]]) != program.type(with)) {
        return false;
      }
    }
    return true;
  }

  private boolean conditionsHold(PlainRule rule) {
    for (String code : rule.conditions()) {
      if (!conditions.hold(
          code, name -> rule.names().contains(name) ? bound[rule.names().indexOf(name)] : null)) {
        return false;
      }
    }
    return true;
  }
}
