package dev.jtablegen.generate.selector;

import dev.jtablegen.machine.Machine;
import dev.jtablegen.machine.patterns.PatternNode;
import dev.jtablegen.machine.patterns.SelectionPattern;
import dev.jtablegen.machine.rules.Demand;
import dev.jtablegen.machine.rules.Gate;
import dev.jtablegen.machine.selection.Guard;
import dev.jtablegen.machine.selection.SelectionRule;
import dev.jtablegen.model.DefRecord;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/**
 * The table from which a selector that fails finds the rules that came closest.
 *
 * <p>A row is the opcode and the intrinsic, what the rule asks of the root's own operands, a tab,
 * and the rule in words. Each demand is a letter, an operand's index, and the numbers that would
 * do, as in {@code t1:32:64}. Of rules that agree in those, the most general stands for all.
 */
final class NearMisses {
  private NearMisses() {}

  static List<String> rows(List<SelectionRule> rules, Machine machine) {
    Map<String, SelectionRule> rows = new LinkedHashMap<>();
    for (SelectionRule rule : rules) {
      StringJoiner key = new StringJoiner(" ");
      key.add(Integer.toString(machine.opcodes().opcodeOf(rule.opcode())));
      DefRecord called = rule.intrinsic();
      key.add(
          Integer.toString(called == null ? 0 : machine.intrinsics().ids().entryOf(called).id()));
      rule.tests().forEach(test -> add(test, key, machine));
      for (Guard guard : rule.guards()) {
        if (guard instanceof Guard.TypeByMode type && !type.path().contains("_")) {
          String codes =
              type.codes().stream().map(String::valueOf).collect(Collectors.joining(":"));
          key.add("t" + type.path() + ":" + codes);
        }
      }
      rows.put(key.toString(), rule);
    }
    return rows.entrySet().stream()
        .map(row -> row.getKey() + "\t" + inWords(row.getValue().pattern()))
        .toList();
  }

  /** A pattern's source, with the types that it has in its first mode. */
  static String sourceOf(SelectionPattern pattern) {
    return pattern.source().spell(pattern.modes().get(0));
  }

  private static void add(Demand test, StringJoiner key, Machine machine) {
    String path = test.path();
    if (path.contains("_") || path.isEmpty() != (test.kind() == Demand.Kind.MEMORY_BITS)) {
      return;
    }
    switch (test.kind()) {
      case SHAPE -> key.add("t" + path + ":" + test.number());
      case OPCODE -> {
        DefRecord opcode = Objects.requireNonNull(test.def());
        key.add("d" + path + ":" + machine.opcodes().opcodeOf(opcode));
      }
      case COMPARISON, IMMEDIATE -> key.add("n" + path + ":" + test.number());
      case CONSTANT -> key.add("c" + path + ":" + test.number());
      case MEMORY_BITS -> key.add("m0:" + test.number());
      default -> {}
    }
  }

  private static String inWords(SelectionPattern pattern) {
    PatternNode result = pattern.result();
    List<String> needs =
        Gate.among(pattern.requirement().predicates()).stream().map(Gate::name).toList();
    return result.head()
        + " for "
        + sourceOf(pattern)
        + (needs.isEmpty() ? "" : " if " + String.join(" and ", needs));
  }
}
