package dev.jtablegen.machine.patterns.checks;

import static dev.jtablegen.machine.patterns.checks.TypedPatternProblem.NEVER_CHOSEN;

import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.machine.instructions.Instruction;
import dev.jtablegen.machine.instructions.OperandKind;
import dev.jtablegen.machine.patterns.Batches;
import dev.jtablegen.machine.patterns.PatternFindings;
import dev.jtablegen.machine.patterns.PatternNode;
import dev.jtablegen.machine.patterns.Patterns;
import dev.jtablegen.machine.patterns.SelectionPattern;
import dev.jtablegen.machine.target.Strictness;
import dev.jtablegen.model.DefRecord;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the defs whose every pattern loses, in every mode, to one that matches all that it does.
 */
record ShadowedPatterns(Patterns patterns, boolean hasBanks) {
  /** How many patterns with one source are tried against another, so that the work stays linear. */
  private static final int MOST_RIVALS = 32;

  void reportTo(PatternFindings findings) {
    Map<SelectionPattern, SelectionPattern> winners = new HashMap<>();
    for (Map<SelectionPattern, SelectionPattern> some :
        Batches.map(groups(), patterns.all().size(), this::winnersByLoser)) {
      winners.putAll(some);
    }
    if (winners.isEmpty()) {
      return;
    }
    Set<DefRecord> chosen = new HashSet<>();
    for (SelectionPattern pattern : patterns.all()) {
      if (!winners.containsKey(pattern)) {
        chosen.add(pattern.def());
      }
    }
    for (SelectionPattern loser : patterns.all()) {
      SelectionPattern winner = winners.get(loser);
      if (winner != null && chosen.add(loser.def())) {
        Diagnostic found = Strictness.blaming(loser.def(), describe(loser, winner));
        if (winner.instructions().equals(loser.instructions())) {
          findings.addMinor(found);
        } else {
          findings.add(found);
        }
      }
    }
  }

  /** Patterns compete only if their sources have the same root. */
  private List<List<SelectionPattern>> groups() {
    Map<Object, List<SelectionPattern>> byRoot = new HashMap<>();
    for (SelectionPattern pattern : patterns.all()) {
      byRoot.computeIfAbsent(pattern.source().def(), root -> new ArrayList<>()).add(pattern);
    }
    return new ArrayList<>(byRoot.values());
  }

  private Map<SelectionPattern, SelectionPattern> winnersByLoser(
      List<List<SelectionPattern>> groups) {
    Map<SelectionPattern, SelectionPattern> winners = new HashMap<>();
    for (List<SelectionPattern> group : groups) {
      group.sort(SelectionPattern.PRIORITY);
      Map<Integer, Generalizations> earlier = new HashMap<>();
      for (SelectionPattern pattern : group) {
        SelectionPattern winner = null;
        for (int mode : pattern.modes()) {
          winner = winnerOver(pattern, earlier.computeIfAbsent(mode, Generalizations::new));
          if (winner == null) {
            break;
          }
        }
        if (winner != null) {
          winners.put(pattern, winner);
        } else if (!pattern.isForSelectionDagOnly()) {
          for (int mode : pattern.modes()) {
            earlier.computeIfAbsent(mode, Generalizations::new).add(pattern);
          }
        }
      }
    }
    return winners;
  }

  private @Nullable SelectionPattern winnerOver(SelectionPattern pattern, Generalizations earlier) {
    for (List<SelectionPattern> rivals : earlier.of(pattern)) {
      for (int i = 0; i < Math.min(rivals.size(), MOST_RIVALS); i++) {
        SelectionPattern rival = rivals.get(i);
        if (!rival.def().equals(pattern.def())
            && isEnabledWherever(rival, pattern)
            && pointersOf(pattern).equals(pointersOf(rival))
            && (!hasBanks || bankedOf(pattern).equals(bankedOf(rival)))) {
          return rival;
        }
      }
    }
    return null;
  }

  private static boolean isEnabledWherever(SelectionPattern rival, SelectionPattern pattern) {
    for (DefRecord predicate : rival.requirement().predicates()) {
      if (!pattern.requirement().implies(predicate)) {
        return false;
      }
    }
    return true;
  }

  /** The address space of each node that is a pointer, by its position in the source. */
  private static Map<Integer, Integer> pointersOf(SelectionPattern pattern) {
    Map<Integer, Integer> spaces = new HashMap<>();
    List<PatternNode> nodes = pattern.source().preorder();
    for (int i = 0; i < nodes.size(); i++) {
      int position = i;
      nodes.get(i).addressSpace().ifPresent(space -> spaces.put(position, space));
    }
    return spaces;
  }

  /** The classes that it names, which GlobalISel tells apart by their banks. */
  private static Set<DefRecord> bankedOf(SelectionPattern pattern) {
    Set<DefRecord> defs = new HashSet<>();
    for (PatternNode node : pattern.source().preorder()) {
      node.operandKind().flatMap(OperandKind::registerClass).ifPresent(defs::add);
    }
    Instruction root = pattern.result().instruction().orElse(null);
    if (root != null && root.resultCount() > 0) {
      root.operands().get(0).kind().registerClass().ifPresent(defs::add);
    }
    return defs;
  }

  private static Diagnostic describe(SelectionPattern loser, SelectionPattern winner) {
    String rival = "the one for '" + winner.result().head() + "' matches all that it does, and ";
    String reason;
    if (winner.complexity() > loser.complexity()) {
      reason = "has more complexity (" + winner.complexity() + " to " + loser.complexity() + ")";
      reason += winner.cost() > loser.cost() ? ", though it costs more" : "";
    } else if (winner.cost() == loser.cost() && winner.codeSize() == loser.codeSize()) {
      reason = "is earlier";
    } else {
      reason = "costs less";
    }
    return NEVER_CHOSEN
        .in(loser.def(), loser.result().head(), rival + reason)
        .withNote(winner.def().location(), "this one is chosen instead");
  }
}
