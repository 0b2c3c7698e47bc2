package dev.jtablegen.machine.patterns;

import dev.jtablegen.backend.Job;
import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Severity;
import dev.jtablegen.machine.target.Upstream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Keeps the messages about patterns few. One line of a multiclass can make thousands of patterns,
 * so each line gets one message of a kind, and only the first few warnings of a kind are shown.
 */
public final class PatternFindings {
  /** The option that shows the others too. */
  public static final String ALL_WARNINGS = "all-warnings";

  private static final int MOST_WARNINGS_OF_A_KIND = 5;

  private final Map<List<Object>, Diagnostic> byPlace = new LinkedHashMap<>();
  private final List<Diagnostic> minor = new ArrayList<>();

  public void add(Diagnostic found) {
    byPlace.putIfAbsent(List.of(found.tag(), found.severity(), found.location()), found);
  }

  /** Adds one that should not take the place of any other among the few that are shown. */
  public void addMinor(Diagnostic found) {
    minor.add(found);
  }

  private List<Diagnostic> all() {
    minor.forEach(this::add);
    return List.copyOf(byPlace.values());
  }

  /** Reports every error, and as many warnings of each kind as the job asks for. */
  public void reportTo(Job job) {
    boolean wantsAll = job.option(ALL_WARNINGS).filter(it -> !it.matches("0|false")).isPresent();
    List<Diagnostic> all = all();
    Map<List<Object>, Integer> totals = new HashMap<>();
    all.forEach(found -> totals.merge(kindOf(found), 1, Integer::sum));
    Map<List<Object>, Integer> counts = new HashMap<>();
    for (Diagnostic found : all) {
      int count = counts.merge(kindOf(found), 1, Integer::sum);
      int more = totals.getOrDefault(kindOf(found), 0) - MOST_WARNINGS_OF_A_KIND;
      boolean isCut = !wantsAll && found.severity() == Severity.WARNING && more > 0;
      if (!isCut || count < MOST_WARNINGS_OF_A_KIND) {
        job.diagnostics().report(found);
      } else if (count == MOST_WARNINGS_OF_A_KIND) {
        String note =
            "more places like this: %s; the option %s=true shows them"
                .formatted(more, ALL_WARNINGS);
        job.diagnostics().report(found.withNote(found.location(), note));
      }
    }
  }

  /** An extension is not shown upstream's warnings, so those must not crowd out its own. */
  private static List<Object> kindOf(Diagnostic found) {
    return List.of(found.tag(), found.severity(), Upstream.has(found.location()));
  }
}
