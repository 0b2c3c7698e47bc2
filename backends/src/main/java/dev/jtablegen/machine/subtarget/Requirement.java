package dev.jtablegen.machine.subtarget;

import dev.jtablegen.model.DefRecord;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A list of predicates that must all hold. Defs with the same list share one of these. */
public final class Requirement {
  private final Subtargets subtargets;
  private final List<DefRecord> predicates;
  private final Formula formula;
  private final Map<DefRecord, Boolean> implied = new ConcurrentHashMap<>();
  private final Map<DefRecord, Boolean> excluded = new ConcurrentHashMap<>();
  private @Nullable List<Availability> availability;

  Requirement(Subtargets subtargets, List<DefRecord> predicates) {
    this.subtargets = subtargets;
    this.predicates = predicates;
    List<Formula> meanings = new ArrayList<>();
    for (DefRecord predicate : predicates) {
      meanings.add(subtargets.meaningOf(predicate));
    }
    this.formula = Formula.all(meanings);
  }

  public List<DefRecord> predicates() {
    return predicates;
  }

  public Formula formula() {
    return formula;
  }

  /** False only if it is proved that no set of features satisfies this. */
  public boolean canHold() {
    return subtargets.prover().canHold(formula);
  }

  /** True only if it is proved that the predicate holds wherever this does. */
  public boolean implies(DefRecord predicate) {
    return predicates.contains(predicate)
        || implied.computeIfAbsent(
            predicate, key -> subtargets.prover().implies(formula, subtargets.meaningOf(key)));
  }

  /** True only if it is proved that the predicate fails wherever this holds. */
  public boolean excludes(DefRecord predicate) {
    return excluded.computeIfAbsent(
        predicate, key -> subtargets.prover().implies(formula, subtargets.meaningOf(key).not()));
  }

  /** Whether some processor has it, or may have. */
  public boolean fitsAProcessor() {
    for (Processor processor : subtargets.processors()) {
      if (subtargets.prover().canHold(formula.on(processor))) {
        return true;
      }
    }
    return false;
  }

  /** An answer for each of {@link Subtargets#processors}. */
  public List<Availability> availability() {
    List<Availability> answers = availability;
    if (answers == null) {
      answers = subtargets.processors().stream().map(this::on).toList();
      availability = answers;
    }
    return answers;
  }

  private Availability on(Processor processor) {
    Formula rest = formula.on(processor);
    if (!subtargets.prover().canHold(rest)) {
      return Availability.NO;
    }
    return subtargets.prover().canHold(rest.not()) ? new Availability(rest) : Availability.YES;
  }

  /** The predicates that are to blame: without any one of them, the rest pass the test. */
  public Requirement culprits(java.util.function.Predicate<Requirement> test) {
    Requirement needed = subtargets.requirement(List.copyOf(new LinkedHashSet<>(predicates)));
    for (DefRecord predicate : needed.predicates) {
      List<DefRecord> others = new ArrayList<>(needed.predicates);
      others.remove(predicate);
      Requirement fewer = subtargets.requirement(others);
      if (!test.test(fewer)) {
        needed = fewer;
      }
    }
    return needed;
  }
}
