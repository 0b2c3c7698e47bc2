package dev.jtablegen.backend.host;

import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Diagnostics;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The outcome of an analysis, which is the same for each job whichever of them computes it. */
final class SharedAnalysis {
  private final Diagnostics reported = new Diagnostics();
  private @Nullable Object result;
  private @Nullable RuntimeException failure;

  synchronized Object get(Function<Diagnostics, ?> compute, Diagnostics asker) {
    if (result == null && failure == null) {
      try {
        result = compute.apply(reported);
      } catch (RuntimeException e) {
        failure = e;
      }
    }
    for (Diagnostic diagnostic : reported.all()) {
      asker.report(diagnostic);
    }
    if (result == null) {
      throw failure != null ? failure : new IllegalStateException("an analysis returned null");
    }
    return result;
  }
}
