package dev.jtablegen.machine.rules.analysis;

import static dev.jtablegen.machine.rules.analysis.CombinerProblem.LISTED_TWICE;
import static dev.jtablegen.machine.rules.analysis.CombinerProblem.SHADOWED_RULE;

import dev.jtablegen.backend.Job;
import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.DiagnosticException;
import dev.jtablegen.diagnostics.Diagnostics;
import dev.jtablegen.machine.rules.Combiner;
import dev.jtablegen.machine.rules.Rule;
import dev.jtablegen.machine.rules.Variant;
import dev.jtablegen.machine.subtarget.Subtargets;
import dev.jtablegen.machine.subtarget.checks.Contradictions;
import dev.jtablegen.model.DefRecord;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The combiners of a record set. A rule is read and checked when a combiner first lists it, and
 * once, however many combiners of a run do.
 */
public final class RuleLibrary {
  /** A rule, and what was learnt on reading it. */
  private record Entry(Rule rule, List<Diagnostic> warnings, List<Shadowing.Facts> facts) {}

  private final Job job;
  private final Operations operations;
  private final Map<DefRecord, Fragment> fragments = new HashMap<>();
  private final Map<DefRecord, Entry> entries = new HashMap<>();
  private Diagnostics warnings = new Diagnostics();

  private RuleLibrary(Job job) {
    this.job = job;
    this.operations = new Operations(job);
  }

  /** Reads a {@code GICombiner}. Rules with errors are reported, and then there is none. */
  public static Optional<Combiner> read(Job job, DefRecord combiner) {
    RuleLibrary library = job.shared(RuleLibrary.class, RuleLibrary::new);
    List<DefRecord> listed = flatten(combiner, job.diagnostics());
    List<Rule> rules = new ArrayList<>();
    Shadowing shadowing = new Shadowing(job);
    for (DefRecord def : listed) {
      try {
        Entry entry = library.entry(def);
        rules.add(entry.rule());
        entry.warnings().forEach(job.diagnostics()::report);
        Optional<Diagnostic> contradiction =
            entry.rule().predicates().isEmpty()
                ? Optional.empty()
                : Contradictions.of(Subtargets.of(job), def, entry.rule().predicates());
        if (contradiction.isPresent()) {
          job.diagnostics().report(contradiction.get());
          continue;
        }
        Rule shadow = shadowing.add(entry.rule(), entry.facts());
        if (shadow != null) {
          job.diagnostics()
              .report(
                  SHADOWED_RULE
                      .about(def, shadow.name())
                      .withNote(shadow.def().location(), "the earlier rule is here"));
        }
      } catch (DiagnosticException failure) {
        Diagnostic error = failure.diagnostic();
        if (!error.location().equals(def.location())) {
          error = error.withNote(def.location(), "needed by the rule '" + def.name() + "'");
        }
        job.diagnostics()
            .report(
                error.withNote(
                    combiner.location(), "listed in the combiner '" + combiner.name() + "'"));
      }
    }
    if (rules.size() < listed.size()) {
      return Optional.empty();
    }
    return Optional.of(new Combiner(combiner, rules));
  }

  /** What is known of each variant of a rule that has been read. */
  static List<Shadowing.Facts> factsOf(Job job, Rule rule) {
    return job.shared(RuleLibrary.class, RuleLibrary::new).entry(rule.def()).facts();
  }

  private static List<DefRecord> flatten(DefRecord combiner, Diagnostics diagnostics) {
    List<DefRecord> rules = new ArrayList<>();
    Set<DefRecord> seen = new HashSet<>();
    Deque<DefRecord> pending = new ArrayDeque<>(List.of(combiner));
    while (!pending.isEmpty()) {
      DefRecord next = pending.pop();
      if (!seen.add(next)) {
        diagnostics.report(
            LISTED_TWICE
                .about(next, combiner.name())
                .withNote(combiner.location(), "the combiner is here"));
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

  private synchronized Entry entry(DefRecord def) {
    Entry entry = entries.get(def);
    if (entry == null) {
      warnings = new Diagnostics();
      Rule rule = RuleReader.read(def, this);
      RuleChecks.check(rule, warnings);
      List<Shadowing.Facts> facts = new ArrayList<>();
      for (Variant variant : rule.variants()) {
        facts.add(Shadowing.factsOf(rule, variant));
      }
      entry = new Entry(rule, warnings.all(), facts);
      entries.put(def, entry);
    }
    return entry;
  }

  Fragment fragment(DefRecord def) {
    return fragments.computeIfAbsent(def, unread -> FragmentReader.read(unread, this));
  }

  Subtargets subtargets() {
    return Subtargets.of(job);
  }

  Operations operations() {
    return operations;
  }

  /** Where the warnings go about the rule that is being read. */
  Diagnostics diagnostics() {
    return warnings;
  }
}
