package dev.jtablegen.backend;

import static com.google.common.truth.Truth.assertThat;

import dev.jtablegen.Description;
import dev.jtablegen.diagnostics.Diagnostics;
import dev.jtablegen.eval.Evaluator;
import dev.jtablegen.host.CallSite;
import dev.jtablegen.host.DescriptionRunner;
import dev.jtablegen.td.TdPrinter;
import dev.jtablegen.td.TdReader;
import java.util.List;

/** Turns Java descriptions into the text that {@link BackendTester} takes. */
public final class Exports {
  private Exports() {}

  /** As {@code -gen-td} exports it. */
  public static String toTd(Description description) {
    Diagnostics diagnostics = new Diagnostics();
    Evaluator evaluator = new Evaluator(diagnostics);
    TdReader reader = new TdReader(List.of(), List.of(), diagnostics);
    var runner = new DescriptionRunner(evaluator, reader, diagnostics, CallSite::approximate);
    runner.run(description);
    assertThat(diagnostics.all()).isEmpty();
    return TdPrinter.print(runner.statements(), evaluator.records()).text();
  }
}
