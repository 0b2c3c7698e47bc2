package dev.jtablegen.diagnostics;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Collects the diagnostics of one run, from any thread, dropping exact repeats. */
public final class Diagnostics {
  private final Set<Diagnostic> reported = new LinkedHashSet<>();
  private int errorCount;

  public synchronized void report(Diagnostic diagnostic) {
    if (reported.add(diagnostic) && diagnostic.severity() == Severity.ERROR) {
      errorCount++;
    }
  }

  public synchronized int errorCount() {
    return errorCount;
  }

  public boolean hasErrors() {
    return errorCount() > 0;
  }

  /** Everything reported so far, in order. */
  public synchronized List<Diagnostic> all() {
    return List.copyOf(reported);
  }
}
