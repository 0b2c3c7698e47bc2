package dev.jtablegen.machine.subtarget;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Decides formulas over every set of features that respects their implications. */
public final class Prover {
  private final Features features;
  private final Map<Formula, Boolean> answers = new HashMap<>();
  private @Nullable SatSolver solver;

  Prover(Features features) {
    this.features = features;
  }

  /** False only if it is proved that the formula never holds. */
  public synchronized boolean canHold(Formula formula) {
    if (formula.isConstant()) {
      return formula.kind() == Formula.Kind.TRUE;
    }
    Boolean answer = answers.get(formula);
    if (answer == null) {
      answer =
          holdsAtAGuess(formula)
              || (!formula.isConjunctionOfLiterals()
                  && solver().solve(formula) != SatSolver.Outcome.NEVER);
      answers.put(formula, answer);
    }
    return answer;
  }

  /** True only if it is proved. */
  public boolean implies(Formula premise, Formula conclusion) {
    return premise.equals(conclusion) || !canHold(premise.and(conclusion.not()));
  }

  /** True only if it is proved. */
  boolean areEquivalent(Formula a, Formula b) {
    return implies(a, b) && implies(b, a);
  }

  /**
   * A set of features with which a formula holds, and from which no feature can just be dropped.
   */
  public synchronized Optional<List<Feature>> example(Formula formula) {
    if (!canHold(formula) || solver().solve(formula) != SatSolver.Outcome.FOUND) {
      return Optional.empty();
    }
    List<Feature> chosen = featuresAmong(formula.atoms());
    chosen.removeIf(feature -> !solver().wasTrue(Formula.of(feature)));
    for (Feature feature : List.copyOf(chosen)) {
      List<Feature> fewer = new ArrayList<>(chosen);
      fewer.remove(feature);
      if (formula.holdsWith(features.closure(fewer), Set.of())) {
        chosen = fewer;
      }
    }
    return Optional.of(chosen);
  }

  /**
   * Most formulas hold once all that they ask for is turned on, and then no solver is loaded. A
   * conjunction of literals that fails so cannot hold at all.
   */
  private boolean holdsAtAGuess(Formula formula) {
    Set<Formula> wanted = new HashSet<>();
    Set<Formula> unwanted = new HashSet<>();
    formula.collectAtoms(wanted, unwanted);
    wanted.removeAll(unwanted);
    return formula.holdsWith(features.closure(featuresAmong(wanted)), wanted);
  }

  private static List<Feature> featuresAmong(Set<Formula> atoms) {
    return atoms.stream()
        .filter(atom -> atom.kind() == Formula.Kind.FEATURE)
        .map(Formula::feature)
        .collect(Collectors.toCollection(ArrayList::new));
  }

  private SatSolver solver() {
    if (solver == null) {
      solver = new SatSolver(features);
    }
    return solver;
  }
}
