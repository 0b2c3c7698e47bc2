package dev.jtablegen.machine.subtarget;

import static java.util.Objects.requireNonNull;
import static org.logicng.solvers.sat.MiniSatStyleSolver.mkLit;
import static org.logicng.solvers.sat.MiniSatStyleSolver.not;
import static org.logicng.solvers.sat.MiniSatStyleSolver.var;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import org.logicng.collections.LNGIntVector;
import org.logicng.handlers.SATHandler;
import org.logicng.solvers.sat.MiniSat2Solver;

/**
 * Puts questions to LogicNG's MiniSat. Each has an instance of its own, with just the features that
 * it mentions and those that they imply, so its cost does not grow with the target.
 */
final class SatSolver {
  /** Real predicates take a few conflicts. One that takes more than this is left undecided. */
  private static final int MAX_CONFLICTS = 20_000;

  enum Outcome {
    FOUND,
    NEVER,
    UNDECIDED
  }

  private final Features features;
  private final Map<Formula, Integer> literals = new HashMap<>();
  private final Deque<Feature> unexpanded = new ArrayDeque<>();
  private final MiniSat2Solver solver = new MiniSat2Solver();

  SatSolver(Features features) {
    this.features = features;
  }

  Outcome solve(Formula formula) {
    if (formula.isConstant()) {
      return formula.kind() == Formula.Kind.TRUE ? Outcome.FOUND : Outcome.NEVER;
    }
    solver.reset();
    literals.clear();
    addClause(literalOf(formula));
    while (!unexpanded.isEmpty()) {
      Feature feature = unexpanded.pop();
      for (Feature implied : features.impliedBy(feature)) {
        addClause(not(literalOf(Formula.of(feature))), literalOf(Formula.of(implied)));
      }
    }
    return switch (solver.solve(new Budget())) {
      case TRUE -> Outcome.FOUND;
      case FALSE -> Outcome.NEVER;
      case UNDEF -> Outcome.UNDECIDED;
    };
  }

  /** The value of an atom of the formula for which a solution was last found. */
  boolean wasTrue(Formula atom) {
    return solver.model().get(var(requireNonNull(literals.get(atom))));
  }

  /** Tseitin's encoding: a variable for each subformula, with clauses that make them equal. */
  private int literalOf(Formula formula) {
    if (formula.kind() == Formula.Kind.NOT) {
      return not(literalOf(formula.operands().get(0)));
    }
    Integer known = literals.get(formula);
    if (known != null) {
      return known;
    }
    int literal = mkLit(solver.newVar(true, true), false);
    literals.put(formula, literal);
    if (formula.kind() == Formula.Kind.FEATURE) {
      unexpanded.push(formula.feature());
    } else if (formula.kind() != Formula.Kind.TERM) {
      // "All" is "any" with everything negated.
      boolean isAny = formula.kind() == Formula.Kind.ANY;
      int any = isAny ? literal : not(literal);
      int[] alternatives = new int[formula.operands().size() + 1];
      alternatives[0] = not(any);
      for (int i = 1; i < alternatives.length; i++) {
        int operand = literalOf(formula.operands().get(i - 1));
        alternatives[i] = isAny ? operand : not(operand);
        addClause(any, not(alternatives[i]));
      }
      addClause(alternatives);
    }
    return literal;
  }

  private void addClause(int... clause) {
    solver.addClause(new LNGIntVector(clause), null);
  }

  /** Counts conflicts and not time, so that every machine gives the same answers. */
  private static final class Budget implements SATHandler {
    private int conflicts;

    @Override
    public boolean detectedConflict() {
      return ++conflicts <= MAX_CONFLICTS;
    }
  }
}
