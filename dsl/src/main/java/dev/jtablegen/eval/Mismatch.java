package dev.jtablegen.eval;

import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.model.Type;

/** Words the error for a value that does not suit the place where it is used. */
final class Mismatch {
  private Mismatch() {}

  static Diagnostic of(Location at, String role, String wanted, Term actual) {
    if (actual.type.kind == Type.Kind.UNSET) {
      return actual.explain(at);
    }
    return EvalProblem.TYPE_MISMATCH.at(at, role, wanted, actual.brief(), actual.type);
  }

  static Diagnostic of(Location at, String role, TermType wanted, Term actual) {
    return of(at, role, "of type " + wanted, actual);
  }
}
