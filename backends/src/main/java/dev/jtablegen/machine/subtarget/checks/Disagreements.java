package dev.jtablegen.machine.subtarget.checks;

import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.machine.subtarget.Feature;
import dev.jtablegen.machine.subtarget.Formula;
import dev.jtablegen.machine.subtarget.PredicateDef;
import dev.jtablegen.machine.subtarget.PredicateProblem;
import dev.jtablegen.machine.subtarget.Processor;
import dev.jtablegen.machine.subtarget.Subtargets;
import dev.jtablegen.model.DefRecord;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Function;

/** Finds predicates that code generation and the assembler decide differently. */
final class Disagreements {
  private final Subtargets subtargets;
  private final Set<Formula> masterSwitches = new HashSet<>();

  Disagreements(Subtargets subtargets) {
    this.subtargets = subtargets;
    findMasterSwitches();
  }

  /**
   * A feature such as AArch64's "all" is there to make the assembler take what code generation does
   * not. It is an alternative in several assembler predicates, and no condition or processor has
   * it.
   */
  private void findMasterSwitches() {
    Set<Formula> alternatives = new HashSet<>();
    Set<Formula> tested = new HashSet<>();
    for (PredicateDef predicate : subtargets.predicates()) {
      tested.addAll(subtargets.terms().resolveGetters(predicate.condition()).atoms());
      Formula assembler = predicate.assemblerCondition().orElse(Formula.TRUE);
      if (assembler.kind() == Formula.Kind.ANY) {
        for (Formula operand : assembler.operands()) {
          if (operand.kind() == Formula.Kind.FEATURE && !alternatives.add(operand)) {
            masterSwitches.add(operand);
          }
        }
      }
    }
    masterSwitches.removeAll(tested);
    masterSwitches.removeIf(feature -> processorWith(feature).isPresent());
  }

  /**
   * A constant condition is not compared: it is how a predicate is made for the assembler alone.
   */
  Optional<Diagnostic> of(PredicateDef predicate) {
    if (predicate.assemblerCondition().isEmpty() || predicate.condition().isConstant()) {
      return Optional.empty();
    }
    Formula assembler = switchedOff(predicate.assemblerCondition().get());
    Formula byGetters = subtargets.terms().resolveGetters(predicate.condition());
    Formula byOthers = switchedOff(subtargets.terms().resolveByOthers(predicate));
    if (byOthers.equals(assembler)) {
      return Optional.empty();
    }
    // Two assembler predicates for one condition often differ only in sets of features that make no
    // sense, so where there are processors, it takes one of them to show a mistake.
    Formula condition = subtargets.processors().isEmpty() ? byOthers : byGetters;
    return compare(predicate, byOthers, assembler, this::onAProcessor)
        .or(() -> compare(predicate, condition, assembler, this::withAnyFeatures));
  }

  private Formula switchedOff(Formula formula) {
    return formula.replace(atom -> masterSwitches.contains(atom) ? Formula.FALSE : atom);
  }

  /**
   * A generic processor shows nothing, as a target's C++ fills in the features that it leaves out.
   */
  private Optional<Processor> processorWith(Formula formula) {
    return subtargets.processorsWith(formula).stream()
        .filter(each -> !each.name().startsWith("generic"))
        .findFirst();
  }

  /** Takes a search for words that say where a formula holds. */
  private Optional<Diagnostic> compare(
      PredicateDef predicate,
      Formula condition,
      Formula assembler,
      Function<Formula, Optional<String>> search) {
    Optional<String> found = search.apply(condition.surely().and(assembler.not()));
    String side = found.isPresent() ? "condition" : "assembler predicate";
    return found
        .or(() -> search.apply(assembler.and(condition.possibly().not())))
        .map(where -> describe(predicate, where, side));
  }

  private Optional<String> onAProcessor(Formula formula) {
    return processorWith(formula).map(processor -> "on \"" + processor.name() + "\"");
  }

  private Optional<String> withAnyFeatures(Formula formula) {
    return subtargets.prover().example(formula).map(features -> "with " + featureString(features));
  }

  private static String featureString(List<Feature> features) {
    StringJoiner text = new StringJoiner(",+", "just +", "").setEmptyValue("no features");
    features.forEach(feature -> text.add(feature.toString()));
    return text.toString();
  }

  private Diagnostic describe(PredicateDef predicate, String where, String side) {
    Diagnostic found =
        PredicateProblem.CONDITIONS_DISAGREE.at(
            predicate.def().location(), predicate.def().name(), where, side);
    DefRecord first =
        subtargets.terms().earlierWithConditionOf(predicate).map(PredicateDef::def).orElse(null);
    if (first != null) {
      found = found.withNote(first.location(), "'" + first.name() + "' tests the same C++");
    }
    return predicate.def().trace(found);
  }
}
