package dev.jtablegen.machine.target;

import dev.jtablegen.diagnostics.DiagnosticException;
import dev.jtablegen.diagnostics.Diagnostics;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Reads many defs so that a fault in one does not hide a fault in the next. */
public final class Independently {
  private Independently() {}

  /** Maps every item, reports each failure, and then fails if any did. A limit ends it at once. */
  public static <T, R> List<R> map(List<T> items, Diagnostics diagnostics, Function<T, R> step) {
    List<R> results = new ArrayList<>(items.size());
    DiagnosticException failure = null;
    for (T item : items) {
      try {
        results.add(step.apply(item));
      } catch (DiagnosticException e) {
        diagnostics.report(e.diagnostic());
        failure = e;
        if (e.diagnostic().tag().endsWith("-limit")) {
          break;
        }
      }
    }
    if (failure != null) {
      throw failure;
    }
    return results;
  }
}
