package dev.jtablegen.machine.patterns.checks;

import dev.jtablegen.machine.instructions.Instruction;
import dev.jtablegen.machine.patterns.NodeKind;
import dev.jtablegen.machine.patterns.PatternNode;
import dev.jtablegen.machine.patterns.SelectionPattern;
import dev.jtablegen.machine.subtarget.Formula;
import dev.jtablegen.machine.subtarget.Processor;
import dev.jtablegen.machine.subtarget.Subtargets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Estimates what a target's C++ lets through to selection. Patterns for nodes of its own show that
 * it has such C++. That is then taken to make those nodes only where they can be selected, and to
 * replace each type and each of LLVM's operations on a processor that has no sound pattern for it.
 */
final class Lowering {
  private final Subtargets subtargets;
  private final Map<List<Object>, List<SelectionPattern>> byOperation = new HashMap<>();
  private final Map<List<Object>, Set<Formula>> conditions = new HashMap<>();
  private boolean exists;

  Lowering(List<SelectionPattern> patterns, Subtargets subtargets) {
    this.subtargets = subtargets;
    for (SelectionPattern pattern : patterns) {
      PatternNode root = pattern.source();
      exists |= isTargetNode(root);
      for (int mode : root.isGeneric() ? pattern.modes() : List.<Integer>of()) {
        byOperation.computeIfAbsent(keyOf(root, mode), key -> new ArrayList<>()).add(pattern);
        if (root.isCommutative()) {
          byOperation
              .computeIfAbsent(arithmeticOf(root, mode), key -> new ArrayList<>())
              .add(pattern);
        }
      }
    }
  }

  boolean exists() {
    return exists;
  }

  /** Whether a source can occur on a processor, or with null on all. */
  boolean letsThrough(SelectionPattern pattern, @Nullable Processor processor) {
    List<PatternNode> nodes = exists ? pattern.source().preorder() : List.of();
    for (PatternNode node : nodes) {
      boolean occurs = false;
      for (int mode : pattern.modes()) {
        occurs |= occurs(node, node == nodes.get(0), mode, processor);
      }
      if (!occurs) {
        return false;
      }
    }
    return true;
  }

  private boolean occurs(
      PatternNode node, boolean isRoot, int mode, @Nullable Processor processor) {
    if (node.isGeneric() && (isRoot || !node.children().isEmpty())) {
      return isSelectable(keyOf(node, mode), processor);
    }
    List<Object> arithmetic = arithmeticOf(node, mode);
    return !isTargetNode(node)
        && (node.kind() != NodeKind.VALUE
            || !byOperation.containsKey(arithmetic)
            || isSelectable(arithmetic, processor));
  }

  private boolean isSelectable(List<Object> operation, @Nullable Processor processor) {
    for (Formula condition : conditions.computeIfAbsent(operation, this::conditionsOf)) {
      if ((processor == null ? condition : condition.on(processor)).kind() == Formula.Kind.TRUE) {
        return true;
      }
    }
    return false;
  }

  /** For each pattern of an operation, when both it and its instructions are enabled. */
  private Set<Formula> conditionsOf(List<Object> operation) {
    Set<Formula> all = new HashSet<>();
    for (SelectionPattern pattern : byOperation.getOrDefault(operation, List.of())) {
      Formula condition = pattern.requirement().formula();
      for (Instruction instruction : pattern.instructions()) {
        condition = condition.and(subtargets.requirementOf(instruction.def()).formula());
      }
      all.add(condition);
    }
    return all;
  }

  /** The operation, with the types of its result and its first operand. */
  private static List<Object> keyOf(PatternNode node, int mode) {
    List<PatternNode> operands = node.children();
    return List.of(
        node.opcode(),
        node.resultCount() == 0 ? "" : node.type(mode),
        operands.isEmpty() ? "" : operands.get(0).type(mode));
  }

  /** Stands for any commutative operation on a node's type, which shows that the type is legal. */
  private static List<Object> arithmeticOf(PatternNode node, int mode) {
    return node.resultCount() == 0 ? List.of() : List.of(node.type(mode));
  }

  private static boolean isTargetNode(PatternNode node) {
    return node.kind() == NodeKind.OPERATION && !node.isGeneric();
  }
}
