package dev.jtablegen.diagnostics;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Collects the diagnostics of one run, from any thread, dropping exact repeats of a mistake. */
public final class Diagnostics {
  private final List<Diagnostic> reported = new ArrayList<>();
  private final Set<Diagnostic> mistakes = new HashSet<>();
  private int errorCount;

  /** Starts with none. */
  public Diagnostics() {}

  public synchronized void report(Diagnostic diagnostic) {
    if (diagnostic.severity() == Severity.NOTE || mistakes.add(diagnostic)) {
      reported.add(diagnostic);
      errorCount += diagnostic.severity() == Severity.ERROR ? 1 : 0;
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
