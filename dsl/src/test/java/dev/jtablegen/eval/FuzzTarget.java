package dev.jtablegen.eval;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jtablegen.diagnostics.Diagnostic;

/** The entry point for Jazzer: any text must give records that print, or errors that render. */
public final class FuzzTarget {
  private static final Limits SMALL = new Limits(100, 300, 10_000, 600, 3_000);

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
