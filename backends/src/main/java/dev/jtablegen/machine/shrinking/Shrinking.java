package dev.jtablegen.machine.shrinking;

import dev.jtablegen.backend.Job;
import dev.jtablegen.diagnostics.DiagnosticException;
import dev.jtablegen.machine.target.Strictness;
import dev.jtablegen.model.DefRecord;
import java.util.ArrayList;
import java.util.List;

/** The target's {@code CompressPat}s. One with a mistake is reported and left out. */
public final class Shrinking {
  private final List<Rewrite> shrinks = new ArrayList<>();
  private final List<Rewrite> expansions = new ArrayList<>();

  private Shrinking(Job job) {
    for (DefRecord def : job.records().instancesAsDefined("CompressPat")) {
      try {
        read(def, new CompressPatReader(job, def));
      } catch (DiagnosticException e) {
        job.diagnostics().report(Strictness.blaming(def, e.diagnostic()));
      }
    }
  }

  public static Shrinking of(Job job) {
    return job.shared(Shrinking.class, Shrinking::new);
  }

  /** From longer to shorter, in order of definition. The first that applies is taken. */
  public List<Rewrite> shrinks() {
    return List.copyOf(shrinks);
  }

  /** From shorter to longer, in the same order. */
  public List<Rewrite> expansions() {
    return List.copyOf(expansions);
  }

  private void read(DefRecord def, CompressPatReader rule) {
    Rewrite shrink = rule.shrink();
    if (!def.getBoolean("isCompressOnly")) {
      expansions.add(rule.expansion());
    }
    shrinks.add(shrink);
  }
}
