package dev.jtablegen.machine.patterns.checks;

import dev.jtablegen.backend.Job;
import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.machine.encoding.Encodings;
import dev.jtablegen.machine.patterns.Batches;
import dev.jtablegen.machine.patterns.PatternFindings;
import dev.jtablegen.machine.patterns.Patterns;
import dev.jtablegen.machine.patterns.SelectionPattern;
import dev.jtablegen.machine.subtarget.Subtargets;
import java.util.ArrayList;
import java.util.List;

/** Reads the patterns, and runs every check of them. */
public final class PatternChecks {
  private PatternChecks() {}

  public static void run(Job job) {
    if (!Patterns.areIn(job.records())) {
      return;
    }
    Patterns patterns = Patterns.of(job);
    patterns.reportWarningsTo(job);
    List<SelectionPattern> all = patterns.all();
    Encodings encodings = Encodings.of(job);
    PatternFindings findings = new PatternFindings();
    for (List<Diagnostic> batch :
        Batches.map(all, all.size(), some -> check(some, patterns, encodings))) {
      batch.forEach(findings::add);
    }
    new MissingPredicates(patterns, Subtargets.of(job)).reportTo(findings);
    boolean hasBanks = !job.records().unsortedInstancesOf("RegisterBank").isEmpty();
    new ShadowedPatterns(patterns, hasBanks).reportTo(findings);
    findings.reportTo(job);
  }

  private static List<Diagnostic> check(
      List<SelectionPattern> batch, Patterns patterns, Encodings encodings) {
    List<Diagnostic> found = new ArrayList<>();
    for (SelectionPattern pattern : batch) {
      new PatternOperandChecks(patterns, encodings, pattern, found).run();
    }
    return found;
  }
}
