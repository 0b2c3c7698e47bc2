package dev.jtablegen.machine.patterns;

import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Diagnostics;
import dev.jtablegen.diagnostics.Severity;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Keeps the messages about patterns few. One line of a multiclass can make thousands of patterns,
 * so each line gets one message of a kind, and only the first few warnings of a kind are shown.
 */
public final class PatternFindings {
  private static final int MOST_WARNINGS_OF_A_KIND = 5;

  private final List<Diagnostic> shown = new ArrayList<>();
  private final List<Diagnostic> minor = new ArrayList<>();
  private final Set<List<Object>> places = new HashSet<>();
  private final Map<String, Integer> warningCounts = new HashMap<>();

  /** For each tag, where in {@link #shown} its last warning is. */
  private final Map<String, Integer> lastWarnings = new HashMap<>();

  /** Adds one that should not take the place of any other among the few that are shown. */
  public void addMinor(Diagnostic found) {
    minor.add(found);
  }

  public void add(Diagnostic found) {
    if (!places.add(List.of(found.tag(), found.severity(), found.location()))) {
      return;
    }
    if (found.severity() == Severity.WARNING) {
      int count = warningCounts.getOrDefault(found.tag(), 0) + 1;
      warningCounts.put(found.tag(), count);
      if (count > MOST_WARNINGS_OF_A_KIND) {
        return;
      }
      lastWarnings.put(found.tag(), shown.size());
    }
    shown.add(found);
  }

  public void reportTo(Diagnostics diagnostics) {
    for (Diagnostic found : minor) {
      add(found);
    }
    for (int i = 0; i < shown.size(); i++) {
      Diagnostic found = shown.get(i);
      int hidden = warningCounts.getOrDefault(found.tag(), 0) - MOST_WARNINGS_OF_A_KIND;
      if (hidden > 0 && lastWarnings.getOrDefault(found.tag(), -1) == i) {
        found = found.withNote(found.location(), "more places like this are not shown: " + hidden);
      }
      diagnostics.report(found);
    }
  }
}
