package dev.jtablegen.eval;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Limit;

/** The entry point for Jazzer: any text must give records that print, or errors that render. */
public final class FuzzTarget {
  private static final Limits SMALL =
      Limits.DEFAULT
          .with(Limit.RECURSION_DEPTH, 100)
          .with(Limit.LIST_LENGTH, 300)
          .with(Limit.STRING_LENGTH, 10_000)
          .with(Limit.BIT_WIDTH, 600)
          .with(Limit.VALUE_SIZE, 1_000_000)
          .with(Limit.RECORDS, 3_000)
          .with(Limit.STEPS, 1_000_000);

  private FuzzTarget() {}

  public static void fuzzerTestOneInput(byte[] input) {
    String td = new String(input, UTF_8);
    // An include would read whichever file the fuzzer happens to name.
    Evaluated evaluated = Evaluated.onThisThread(td.replace("include", "exclude"), SMALL);
    for (Diagnostic error : evaluated.errors()) {
      if (!error.render().startsWith("test.td:") || error.tag().equals("consequence")) {
        throw new AssertionError("an error with no place or no cause: " + error.render());
      }
    }
    if (evaluated.errors().isEmpty()) {
      evaluated.printed();
    }
  }
}
