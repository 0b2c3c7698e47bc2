package dev.jtablegen.eval;

import dev.jtablegen.diagnostics.DiagnosticException;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.eval.terms.Term;
import dev.jtablegen.eval.terms.TermType;
import dev.jtablegen.model.Type;

/** Words the error for a value that does not suit the place where it is used. */
public final class Mismatch {
  private Mismatch() {}

  public static DiagnosticException failure(Location at, String role, String wanted, Term actual) {
    if (actual.type.kind == Type.Kind.UNSET) {
      return actual.explain(at).toException();
    }
    return EvalProblem.TYPE_MISMATCH.failure(at, role, wanted, actual.brief(), actual.type);
  }

  public static DiagnosticException failure(
      Location at, String role, TermType wanted, Term actual) {
    return failure(at, role, "of type " + wanted, actual);
  }
}
