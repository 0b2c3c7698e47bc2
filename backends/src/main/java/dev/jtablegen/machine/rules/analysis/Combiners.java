package dev.jtablegen.machine.rules.analysis;

import static dev.jtablegen.machine.rules.analysis.CombinerProblem.LISTED_TWICE;
import static dev.jtablegen.machine.rules.analysis.CombinerProblem.SHADOWED_RULE;

import dev.jtablegen.backend.Job;
import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.DiagnosticException;
import dev.jtablegen.diagnostics.Diagnostics;
import dev.jtablegen.machine.rules.Combiner;
import dev.jtablegen.machine.rules.Rule;
import dev.jtablegen.machine.subtarget.Subtargets;
import dev.jtablegen.machine.subtarget.checks.Contradictions;
import dev.jtablegen.model.DefRecord;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The combiners of a target, as one job sees them.
 *
 * <p>A rule is read and checked when a combiner first lists it, and once, however many combiners
 * and jobs of a run do. Each job that asks for it gets its diagnostics.
 */
public final class Combiners {
  private final Job job;

  public Combiners(Job job) {
    this.job = job;
  }

  /** The defs of all the combiners, by name. */
  public List<DefRecord> defs() {
    return job.records().instancesOf("GICombiner");
  }

  /** Whether any rule asks to keep its order and flags. */
  public boolean anyKeepsOrder() {
    return job.records().instancesOf("GICombineRule").stream().anyMatch(Rule::isMarked);
  }

  /** Every flag, in order of definition, which is that of their bits. */
  public List<DefRecord> flags() {
    return job.records().instancesAsDefined("MIFlagEnum");
  }

  /** Reads a {@code GICombiner}. Rules with errors are reported, and then there is none. */
  public Optional<Combiner> read(DefRecord combiner) {
    Diagnostics diagnostics = job.diagnostics();
    List<DefRecord> listed = flatten(combiner);
    List<Rule> rules = new ArrayList<>();
    ShadowedRules shadowing = new ShadowedRules(job);
    for (DefRecord def : listed) {
      try {
        RuleLibrary.Entry entry = RuleLibrary.of(job).entry(def);
        rules.add(entry.rule());
        entry.warnings().forEach(diagnostics::report);
        Optional<Diagnostic> contradiction =
            entry.rule().predicates().isEmpty()
                ? Optional.empty()
                : Contradictions.of(Subtargets.of(job), def, entry.rule().predicates());
        if (contradiction.isPresent()) {
          diagnostics.report(contradiction.get());
          continue;
        }
        Rule shadow = shadowing.add(entry.rule(), entry.facts());
        if (shadow != null) {
          diagnostics.report(
              SHADOWED_RULE
                  .about(def, shadow.name())
                  .withNote(shadow.def().location(), "the earlier rule is here"));
        }
      } catch (DiagnosticException failure) {
        Diagnostic error = failure.diagnostic();
        if (!error.location().equals(def.location())) {
          error = error.withNote(def.location(), "needed by the rule '" + def.name() + "'");
        }
        diagnostics.report(
            error.withNote(
                combiner.location(), "listed in the combiner '" + combiner.name() + "'"));
      }
    }
    return rules.size() < listed.size()
        ? Optional.empty()
        : Optional.of(new Combiner(combiner, rules));
  }

  private List<DefRecord> flatten(DefRecord combiner) {
    List<DefRecord> rules = new ArrayList<>();
    Set<DefRecord> seen = new HashSet<>();
    Deque<DefRecord> pending = new ArrayDeque<>(List.of(combiner));
    while (!pending.isEmpty()) {
      DefRecord next = pending.pop();
      if (!seen.add(next)) {
        Diagnostic twice = LISTED_TWICE.about(next, combiner.name());
        job.diagnostics().report(twice.withNote(combiner.location(), "the combiner is here"));
      } else if (next.isUnset("Rules")) {
        rules.add(next);
      } else {
        List<DefRecord> members = next.getDefs("Rules");
        for (int i = members.size() - 1; i >= 0; i--) {
          pending.push(members.get(i));
        }
      }
    }
    return rules;
  }
}
