package dev.jtablegen.machine.patterns;

import dev.jtablegen.backend.Job;
import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Severity;
import dev.jtablegen.machine.subtarget.Subtargets;
import dev.jtablegen.machine.types.HwModes;
import dev.jtablegen.machine.types.ValueType;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.RecordSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * The selection patterns of a target: its {@code Pat}s and its instructions' own. One that is
 * malformed or has no types is left out, with an error or one of the warnings that {@link
 * #reportWarningsTo} gives.
 *
 * <p>A def becomes patterns in three steps. {@link TreeReader} makes a {@link Tree} of each dag,
 * with its fragments spelt out. {@link UntypedPatternReader} pairs a source with a result, which
 * {@link ResultBuilder} completes. {@link Typer} gives each value a type in each hardware mode.
 * What a def means in any pattern is read once, by {@link Symbols}.
 *
 * <p>A type that is only inferred is one that some register class holds. As in llvm-tblgen, the
 * overloaded types of an intrinsic are not tied to each other, and a type around a fragment's
 * parameter binds the argument only if the node above passes it on.
 */
public final class Patterns {
  private final List<SelectionPattern> all = new ArrayList<>();
  private final ModeConditions modes;
  private final AllowedTypes allowed;
  private final List<Diagnostic> warnings = new ArrayList<>();
  private final JavaWords javaWords;

  private Patterns(Job job) {
    Subtargets subtargets = Subtargets.of(job);
    modes = new ModeConditions(HwModes.of(job), subtargets);
    allowed = new AllowedTypes(job);
    Symbols symbols = new Symbols(job, allowed);
    List<DefRecord> defs = UntypedPatternReader.defsIn(job.records());
    defs.sort(Comparator.comparingInt(DefRecord::id));
    javaWords = new JavaWords(job.records());
    PatternFindings errors = new PatternFindings();
    for (PatternReader batch :
        Batches.map(
            defs,
            defs.size(),
            some -> new PatternReader(symbols, subtargets, modes, javaWords).read(some))) {
      all.addAll(batch.patterns);
      for (Diagnostic found : batch.mistakes) {
        if (found.severity() == Severity.ERROR) {
          errors.add(found);
        } else {
          warnings.add(found);
        }
      }
    }
    errors.reportTo(job);
  }

  public static Patterns of(Job job) {
    return job.shared(Patterns.class, Patterns::new);
  }

  /** Whether the records have any pattern. This checks nothing. */
  public static boolean areIn(RecordSet records) {
    return !UntypedPatternReader.defsIn(records).isEmpty();
  }

  /** In the order that their defs were made. */
  public List<SelectionPattern> all() {
    return Collections.unmodifiableList(all);
  }

  /** Reports the warnings on reading them. Jobs share the patterns, but not their options. */
  public void reportWarningsTo(Job job) {
    PatternFindings findings = new PatternFindings();
    warnings.forEach(findings::add);
    findings.reportTo(job);
  }

  public JavaWords javaWords() {
    return javaWords;
  }

  public ModeConditions modeConditions() {
    return modes;
  }

  /** Whether some register class holds a type, in some mode. */
  public boolean isHeld(ValueType type) {
    return allowed.held.contains(type);
  }
}
