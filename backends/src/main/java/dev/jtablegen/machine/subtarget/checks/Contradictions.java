package dev.jtablegen.machine.subtarget.checks;

import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Diagnostics;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.machine.subtarget.Formula;
import dev.jtablegen.machine.subtarget.PredicateDef;
import dev.jtablegen.machine.subtarget.PredicateProblem;
import dev.jtablegen.machine.subtarget.Prover;
import dev.jtablegen.machine.subtarget.Requirement;
import dev.jtablegen.machine.subtarget.Subtargets;
import dev.jtablegen.machine.target.Strictness;
import dev.jtablegen.model.Assignment;
import dev.jtablegen.model.ClassRecord;
import dev.jtablegen.model.DefRecord;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds predicates and lists of them that never hold, or that hold on no processor. */
public final class Contradictions {
  private final Subtargets subtargets;
  private final Optional<ClassRecord> instruction;
  private final Map<Requirement, Optional<Requirement>> contradictory = new HashMap<>();
  private final Map<Requirement, Optional<Requirement>> unmet = new HashMap<>();

  /** The defs that have the same culprits from the same place. */
  private final Map<List<Object>, List<DefRecord>> byCause = new LinkedHashMap<>();

  private final Map<Requirement, List<DefRecord>> onNoProcessor = new LinkedHashMap<>();

  /** Takes the class of the defs that should be on some processor, if any should. */
  Contradictions(Subtargets subtargets, Optional<ClassRecord> instruction) {
    this.subtargets = subtargets;
    this.instruction = subtargets.processors().isEmpty() ? Optional.empty() : instruction;
  }

  /** What the checks say of a def that needs these predicates, if they can never hold. */
  public static Optional<Diagnostic> of(
      Subtargets subtargets, DefRecord def, List<DefRecord> needs) {
    Contradictions finder = new Contradictions(subtargets, Optional.empty());
    return finder
        .culprits(subtargets.requirementOf(def))
        .or(() -> finder.culprits(subtargets.requirement(needs)))
        .flatMap(
            culprits ->
                culprits.predicates().size() == 1
                    ? within(subtargets, subtargets.predicate(culprits.predicates().get(0)))
                    : Optional.of(finder.describe(List.of(def), culprits)));
  }

  /** A predicate that is plain {@code false} is meant never to hold. */
  static Optional<Diagnostic> within(Subtargets subtargets, PredicateDef predicate) {
    DefRecord def = predicate.def();
    Formula meaning = subtargets.meaningOf(def);
    if (isMeantToFail(predicate) || subtargets.prover().canHold(meaning)) {
      return Optional.empty();
    }
    Diagnostic found =
        PredicateProblem.NEVER_HOLDS.at(
            def.location(), "the predicate '" + def.name() + "'", meaning);
    return Optional.of(
        def.trace(Strictness.blaming(List.of(def), explain(subtargets, meaning, found))));
  }

  private static boolean isMeantToFail(PredicateDef predicate) {
    return predicate.condition().kind() == Formula.Kind.FALSE;
  }

  void check(DefRecord def, Requirement requirement) {
    Optional<Requirement> culprits = culprits(requirement);
    if (culprits.isPresent() && culprits.get().predicates().size() > 1) {
      byCause
          .computeIfAbsent(List.of(culprits.get(), placeOfList(def)), key -> new ArrayList<>())
          .add(def);
    } else if (culprits.isEmpty()
        && instruction.isPresent()
        && def.isSubclassOf(instruction.get())) {
      Optional<Requirement> missing = unmet.computeIfAbsent(requirement, this::whatNoProcessorHas);
      if (missing.isPresent()) {
        onNoProcessor.computeIfAbsent(missing.get(), key -> new ArrayList<>()).add(def);
      }
    }
  }

  void report(Diagnostics diagnostics) {
    for (List<DefRecord> defs : byCause.values()) {
      diagnostics.report(
          describe(defs, culprits(subtargets.requirementOf(defs.get(0))).orElseThrow()));
    }
    onNoProcessor.forEach(
        (missing, defs) ->
            diagnostics.report(
                PredicateProblem.ON_NO_PROCESSOR.in(
                    defs.get(0), Phrases.defs(defs), Phrases.defs(missing.predicates()))));
  }

  private Optional<Requirement> culprits(Requirement requirement) {
    return contradictory.computeIfAbsent(
        requirement,
        key -> key.canHold() ? Optional.empty() : Optional.of(key.culprits(Requirement::canHold)));
  }

  private Optional<Requirement> whatNoProcessorHas(Requirement requirement) {
    boolean isMeant =
        requirement.predicates().stream().anyMatch(def -> isMeantToFail(subtargets.predicate(def)));
    return isMeant || requirement.fitsAProcessor()
        ? Optional.empty()
        : Optional.of(requirement.culprits(Requirement::fitsAProcessor));
  }

  /**
   * Where a def gets its list or, if a class computes that, the def. A rule is always its own
   * place, so that a combiner, which has no history, reports the very same and the two are shown as
   * one.
   */
  private static Location placeOfList(DefRecord def) {
    if (def.isSubclassOf("GICombineRule")) {
      return def.location();
    }
    Assignment last = ListOrigins.lastOf(def, Subtargets.PREDICATES);
    return last.isConstant() || !last.isInherited() || ListOrigins.isRequires(last)
        ? ListOrigins.of(last)
        : def.location();
  }

  private Diagnostic describe(List<DefRecord> defs, Requirement culprits) {
    DefRecord first = defs.get(0);
    String subject =
        "the predicates " + Phrases.defs(culprits.predicates()) + " of " + Phrases.defs(defs);
    Diagnostic found =
        ListOrigins.showing(
            first,
            PredicateProblem.NEVER_HOLDS.at(placeOfList(first), subject, culprits.formula()));
    List<DefRecord> blamed = new ArrayList<>(culprits.predicates());
    blamed.add(first);
    return Strictness.blaming(blamed, explain(subtargets, culprits.formula(), found));
  }

  /** Points to the implication that rules out a formula, where one does. */
  private static Diagnostic explain(Subtargets subtargets, Formula formula, Diagnostic found) {
    Prover prover = subtargets.prover();
    for (Formula wanted : formula.conjuncts()) {
      for (Formula refused : formula.conjuncts()) {
        Formula other = refused.not();
        if (wanted.kind() == Formula.Kind.FEATURE
            && other.kind() == Formula.Kind.FEATURE
            && !other.equals(wanted)
            && prover.implies(wanted, other)) {
          return found.withNote(
              wanted.feature().def().location(), "\"" + wanted + "\" implies \"" + other + "\"");
        }
      }
    }
    return found;
  }
}
