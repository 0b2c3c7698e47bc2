package dev.jtablegen.machine.subtarget.checks;

import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.machine.subtarget.Feature;
import dev.jtablegen.machine.subtarget.Formula;
import dev.jtablegen.machine.subtarget.Predicate;
import dev.jtablegen.machine.subtarget.PredicateProblem;
import dev.jtablegen.machine.subtarget.Processor;
import dev.jtablegen.machine.subtarget.Subtargets;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;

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
    for (Predicate predicate : subtargets.predicates()) {
      tested.addAll(subtargets.ties().resolveGetters(predicate.condition()).atoms());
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
  Optional<Diagnostic> of(Predicate predicate) {
    if (predicate.assemblerCondition().isEmpty() || predicate.condition().isConstant()) {
      return Optional.empty();
    }
    Formula assembler = switchedOff(predicate.assemblerCondition().get());
    Formula byGetters = subtargets.ties().resolveGetters(predicate.condition());
    Formula byOthers = switchedOff(subtargets.ties().resolveByOthers(predicate));
    if (byOthers.equals(assembler)) {
      return Optional.empty();
    }
    // Two assembler predicates for one condition often differ only in sets of features that make no
    // sense, so where there are processors, it takes one of them to show a mistake.
    Formula condition = subtargets.processors().isEmpty() ? byOthers : byGetters;
    return onAProcessor(predicate, byOthers.surely().and(assembler.not()), "condition")
        .or(
            () ->
                onAProcessor(
                    predicate, assembler.and(byOthers.possibly().not()), "assembler predicate"))
        .or(() -> withAnyFeatures(predicate, condition.surely().and(assembler.not()), "condition"))
        .or(
            () ->
                withAnyFeatures(
                    predicate, assembler.and(condition.possibly().not()), "assembler predicate"));
  }

  private Formula switchedOff(Formula formula) {
    return formula.replace(atom -> masterSwitches.contains(atom) ? Formula.FALSE : atom);
  }

  /**
   * A generic processor shows nothing, as a target's C++ fills in the features that it leaves out.
   */
  private Optional<Processor> processorWith(Formula formula) {
    for (Processor processor : subtargets.processors()) {
      if (formula.on(processor).kind() == Formula.Kind.TRUE
          && !processor.name().startsWith("generic")) {
        return Optional.of(processor);
      }
    }
    return Optional.empty();
  }

  private Optional<Diagnostic> onAProcessor(Predicate predicate, Formula difference, String side) {
    return processorWith(difference)
        .map(processor -> describe(predicate, "on \"" + processor.name() + "\"", side));
  }

  private Optional<Diagnostic> withAnyFeatures(
      Predicate predicate, Formula difference, String side) {
    return subtargets
        .prover()
        .example(difference)
        .map(features -> describe(predicate, "with " + featureString(features), side));
  }

  private static String featureString(List<Feature> features) {
    StringJoiner text = new StringJoiner(",+", "just +", "").setEmptyValue("no features");
    features.forEach(feature -> text.add(feature.toString()));
    return text.toString();
  }

  private Diagnostic describe(Predicate predicate, String where, String side) {
    Diagnostic found =
        PredicateProblem.CONDITIONS_DISAGREE.at(
            predicate.def().location(), predicate.def().name(), where, side);
    Predicate first = subtargets.ties().firstWithConditionOf(predicate).orElse(predicate);
    if (!first.equals(predicate)) {
      found =
          found.withNote(first.def().location(), "'" + first.def().name() + "' tests the same C++");
    }
    return predicate.def().trace(found);
  }
}
