package dev.jtablegen.eval;

import dev.jtablegen.diagnostics.Diagnostic;

/** A runaway evaluation. It ends the whole top-level statement, as the rest would run away too. */
public final class Overrun extends RuntimeException {
  private static final long serialVersionUID = 1;

  public final transient Diagnostic diagnostic;

  public Overrun(Diagnostic diagnostic) {
    super(diagnostic.message(), null, false, false);
    this.diagnostic = diagnostic;
  }
}
