package dev.jtablegen.machine.target;

import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Diagnostics;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.model.DefRecord;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * Reports each cause of a mistake once. One slip in a class reaches hundreds of defs, and its
 * author wants one message, at the first of them, that says how far it reaches.
 */
public final class Findings {
  private static final int NAMES_SHOWN = 3;

  private record Finding(Diagnostic first, List<DefRecord> defs) {}

  private final Map<List<?>, Finding> byCause = new LinkedHashMap<>();

  /** Adds a def that has the mistake which a cause stands for; only the first gets a message. */
  public void add(List<?> cause, DefRecord def, Supplier<Diagnostic> message) {
    List<Object> key = new ArrayList<>();
    for (Object part : cause) {
      // Each call in a Java loop has a location of its own, though all are at one place.
      key.add(part instanceof Location at ? List.of(at.file(), at.line(), at.column()) : part);
    }
    List<DefRecord> defs =
        byCause.computeIfAbsent(key, unseen -> new Finding(message.get(), new ArrayList<>())).defs;
    if (defs.isEmpty() || !defs.get(defs.size() - 1).equals(def)) {
      defs.add(def);
    }
  }

  public void reportTo(Diagnostics diagnostics) {
    for (Finding finding : byCause.values()) {
      List<DefRecord> others = finding.defs.subList(1, finding.defs.size());
      diagnostics.report(
          others.isEmpty()
              ? finding.first
              : finding.first.withNote(others.get(0).location(), "the same in " + names(others)));
    }
  }

  private static String names(List<DefRecord> defs) {
    List<String> shown = defs.stream().limit(NAMES_SHOWN).map(DefRecord::name).toList();
    int rest = defs.size() - shown.size();
    return "'" + String.join("', '", shown) + "'" + (rest == 0 ? "" : " and " + rest + " more");
  }
}
