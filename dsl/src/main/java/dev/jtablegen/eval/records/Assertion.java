package dev.jtablegen.eval.records;

import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.eval.EvalProblem;
import dev.jtablegen.eval.ExpressionBuilder;
import dev.jtablegen.eval.Reporter;
import dev.jtablegen.eval.operators.Inspection;
import dev.jtablegen.eval.terms.Pass;
import dev.jtablegen.eval.terms.StringTerm;
import dev.jtablegen.eval.terms.Term;
import dev.jtablegen.syntax.Statement;
import org.jspecify.annotations.Nullable;

/** An {@code assert}, or with no condition a {@code dump}, and the defms that it came through. */
public record Assertion(
    Location location, @Nullable Term condition, Term message, @Nullable DefmSite defms)
    implements Entry {
  public static Assertion of(Statement.Assert syntax, ExpressionBuilder builder) {
    Term condition = builder.build(syntax.condition());
    return new Assertion(syntax.location(), condition, builder.build(syntax.message()), null);
  }

  public static Assertion of(Statement.Dump syntax, ExpressionBuilder builder) {
    return new Assertion(syntax.location(), null, builder.build(syntax.message()), null);
  }

  public Assertion through(Location defm) {
    return new Assertion(location, condition, message, new DefmSite(defm, true, defms));
  }

  public Assertion substitute(Pass pass) {
    Term newCondition = condition == null ? null : pass.visit(condition);
    Term newMessage = pass.visit(message);
    return newMessage.is(message) && (condition == null || condition.is(newCondition))
        ? this
        : new Assertion(location, newCondition, newMessage, defms);
  }

  /** Performs a check that has been through its last pass, and returns the error if it fails. */
  public @Nullable Diagnostic perform(Reporter reporter) {
    if (condition == null) {
      Term shown = message instanceof DefTerm ? Inspection.represent(message) : message;
      if (!(shown instanceof StringTerm text)) {
        return unusable(message, "the message of dump", "a string");
      }
      reporter.report(EvalProblem.DUMP.at(location, text.text()));
      return null;
    }
    if (!condition.isNumber()) {
      return unusable(condition, "the condition of assert", "a bit, bits or an int");
    }
    return condition.isTrue()
        ? null
        : EvalProblem.ASSERTION_FAILED.at(
            location, message instanceof StringTerm text ? text.text() : message.brief());
  }

  private Diagnostic unusable(Term term, String role, String wanted) {
    if (term.isResolved()) {
      return term.mismatch(location, role, wanted).diagnostic();
    }
    return term.explain(location).withNote(location, role + " needs that value");
  }
}
