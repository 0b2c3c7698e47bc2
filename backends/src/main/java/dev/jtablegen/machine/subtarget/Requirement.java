package dev.jtablegen.machine.subtarget;

import dev.jtablegen.model.DefRecord;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A list of predicates that must all hold. Defs with the same list share one of these. */
public final class Requirement {
  private final Subtargets subtargets;
  private final List<DefRecord> predicates;
  private final Formula formula;

  /** The opposite of each thing that it asks for. Most rivals ask for one, and need no proof. */
  private final Set<Formula> denied = new HashSet<>();

  private final Map<Formula, Boolean> proved = new ConcurrentHashMap<>();
  private @Nullable List<Availability> availability;

  Requirement(
      Subtargets subtargets, List<DefRecord> predicates, Function<DefRecord, Formula> meaning) {
    this.subtargets = subtargets;
    this.predicates = predicates;
    this.formula = Formula.all(predicates.stream().map(meaning).toList());
    for (Formula conjunct : formula.conjuncts()) {
      denied.add(conjunct.not());
    }
  }

  /** As an assembler or a decoder sees it: by its assembler predicates, so features decide it. */
  public Requirement forAssembler() {
    return subtargets.requirement(
        predicates.stream()
            .filter(def -> subtargets.predicate(def).assemblerCondition().isPresent())
            .toList());
  }

  /** As a compiler sees it: by its condition strings, parts of which features may not decide. */
  public Requirement forCompiler() {
    return new Requirement(
        subtargets,
        predicates,
        def -> subtargets.terms().resolve(subtargets.predicate(def).condition()));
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

  /** False only if it is proved that no set of features satisfies both. */
  public boolean canHoldWith(Requirement other) {
    return Collections.disjoint(denied, other.formula.conjuncts()) && !proves(other.formula.not());
  }

  /** True only if it is proved that the other holds wherever this does. */
  public boolean implies(Requirement other) {
    return proves(other.formula);
  }

  /** The same, for one predicate. */
  public boolean implies(DefRecord predicate) {
    return predicates.contains(predicate) || proves(subtargets.meaningOf(predicate));
  }

  /** True only if it is proved that the predicate fails wherever this holds. */
  public boolean excludes(DefRecord predicate) {
    return proves(subtargets.meaningOf(predicate).not());
  }

  private boolean proves(Formula conclusion) {
    return proved.computeIfAbsent(
        conclusion,
        key -> !subtargets.prover().canHold(subtargets.terms().withLevels(formula.and(key.not()))));
  }

  /** Whether some processor has it, or may have. */
  public boolean fitsAProcessor() {
    return subtargets.processors().stream().map(formula::on).anyMatch(subtargets.prover()::canHold);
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
  public Requirement culprits(Predicate<Requirement> test) {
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
