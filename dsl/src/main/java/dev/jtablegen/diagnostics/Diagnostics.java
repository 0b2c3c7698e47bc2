package dev.jtablegen.diagnostics;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Collects the diagnostics of one run, from any thread, dropping exact repeats of a mistake. */
public final class Diagnostics {
  private final List<Diagnostic> reported = new ArrayList<>();
  private final Set<List<Object>> mistakes = new HashSet<>();
  private int errorCount;

  /** Starts with none. */
  public Diagnostics() {}

  public synchronized void report(Diagnostic diagnostic) {
    if (diagnostic.severity() == Severity.NOTE || mistakes.add(partsOf(diagnostic))) {
      reported.add(diagnostic);
      errorCount += diagnostic.severity() == Severity.ERROR ? 1 : 0;
    }
  }

  /** Linking a record's own hashCode would cost a short run more than all its messages do. */
  private static List<Object> partsOf(Diagnostic diagnostic) {
    List<Object> parts = new ArrayList<>();
    Collections.addAll(
        parts,
        diagnostic.severity(),
        diagnostic.tag(),
        diagnostic.location(),
        diagnostic.message());
    for (Diagnostic.Note note : diagnostic.notes()) {
      parts.add(note.location());
      parts.add(note.message());
    }
    return parts;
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
