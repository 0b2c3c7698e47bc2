package dev.jtablegen.target.selection;

import dev.jtablegen.Scope;
import dev.jtablegen.diagnostics.DiagnosticException;
import dev.jtablegen.diagnostics.Problem;

/** Says, at the running call, why a selection rule cannot be written. */
record Mistakes(Scope td) {
  private static final Problem BAD_SELECTION =
      Problem.error("bad-selection", "cannot write this selection rule: %s");

  DiagnosticException of(String reason) {
    return td.extension().failure(BAD_SELECTION, reason);
  }
}
