package dev.jtablegen.machine.patterns.checks;

import static dev.jtablegen.machine.patterns.checks.TypedPatternProblem.MISSING_PREDICATE;

import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.machine.instructions.Instruction;
import dev.jtablegen.machine.patterns.PatternFindings;
import dev.jtablegen.machine.patterns.Patterns;
import dev.jtablegen.machine.patterns.SelectionPattern;
import dev.jtablegen.machine.subtarget.Formula;
import dev.jtablegen.machine.subtarget.Processor;
import dev.jtablegen.machine.subtarget.Subtargets;
import dev.jtablegen.machine.target.Strictness;
import dev.jtablegen.model.DefRecord;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds patterns that select an instruction where it does not exist.
 *
 * <p>LLVM's targets often leave a predicate out because their {@link Lowering} keeps the source
 * from occurring. So a pattern from {@code .td} is reported only if nothing suggests that. The
 * vocabulary has no such C++, and there every gap counts.
 */
final class MissingPredicates {
  private final Patterns patterns;
  private final Subtargets subtargets;
  private final Set<DefRecord> reported = new HashSet<>();
  private @Nullable Lowering lowering;

  MissingPredicates(Patterns patterns, Subtargets subtargets) {
    this.patterns = patterns;
    this.subtargets = subtargets;
  }

  void reportTo(PatternFindings findings) {
    for (SelectionPattern pattern : patterns.all()) {
      for (Instruction instruction : pattern.instructions()) {
        for (DefRecord needed : instruction.predicates()) {
          if (!pattern.requirement().implies(needed)) {
            check(pattern, instruction, needed, findings);
          }
        }
      }
    }
  }

  private void check(
      SelectionPattern pattern,
      Instruction instruction,
      DefRecord needed,
      PatternFindings findings) {
    Optional<String> where = whereMissing(pattern, needed);
    if (where.isEmpty()) {
      return;
    }
    DefRecord def = pattern.def();
    Object name = needed.isAnonymous() ? subtargets.predicate(needed).condition() : needed.name();
    Diagnostic found =
        Strictness.blaming(def, MISSING_PREDICATE.in(def, instruction.name(), name, where.get()));
    if (reported.add(needed)) {
      findings.add(found);
    } else {
      findings.addMinor(found);
    }
  }

  /** Words that name a processor with the gap, or none; empty if there is nothing to report. */
  private Optional<String> whereMissing(SelectionPattern pattern, DefRecord predicate) {
    Formula given =
        pattern.requirement().formula().and(patterns.modeConditions().anyOf(pattern.modes()));
    Formula needed = subtargets.meaningOf(predicate);
    Formula gap = given.and(needed.not());
    if (!subtargets.prover().canHold(gap)) {
      return Optional.empty();
    }
    if (Strictness.isFromVocabulary(pattern.def())) {
      return Optional.of("");
    }
    // C++ that the prover cannot read may be what ties the two together.
    if (gap.hasTerms() && !given.isConstant()) {
      return Optional.empty();
    }
    // A predicate on a feature's absence that the assembler ignores only states a preference.
    if (subtargets.predicate(predicate).assemblerCondition().isEmpty()
        && needed.replace(atom -> Formula.FALSE).kind() == Formula.Kind.TRUE) {
      return Optional.empty();
    }
    if (lowering == null) {
      lowering = new Lowering(patterns.all(), subtargets);
    }
    if (gap.hasTerms() || subtargets.processorsWith(needed).isEmpty()) {
      // A feature that no processor has is set by C++ if there is any, as from the triple.
      boolean isSetElsewhere = !gap.hasTerms() && lowering.exists();
      return !isSetElsewhere && lowering.letsThrough(pattern, null)
          ? Optional.of("")
          : Optional.empty();
    }
    // Selection runs the C++ condition, which can hold where the assembler's does not.
    Formula condition =
        subtargets.terms().resolveGetters(subtargets.predicate(predicate).condition());
    for (Processor processor : subtargets.processorsWith(gap.and(condition.surely().not()))) {
      if (lowering.letsThrough(pattern, processor)) {
        return Optional.of(", and so applies on '" + processor.name() + "'");
      }
    }
    return Optional.empty();
  }
}
