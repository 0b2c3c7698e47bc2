package dev.jtablegen.eval.terms;

import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.eval.EvalProblem;
import dev.jtablegen.model.TextOutput;

/**
 * An expression that can have no value, such as a division by zero. It is an error only once a
 * record needs that value, so it does no harm in an arm that is not taken.
 */
public final class Failure extends Term {
  private final Term expression;
  private final Diagnostic diagnostic;

  public Failure(Term expression, Diagnostic diagnostic) {
    super(expression.type, Summary.FAILED | Summary.UNRESOLVED, expression.weight);
    this.expression = expression;
    this.diagnostic = diagnostic;
  }

  /** Takes the place of a value whose error is already reported, and fits anywhere. */
  public static Failure reported() {
    return new Failure(UnsetTerm.LITERAL, EvalProblem.CONSEQUENCE.at(Location.NOWHERE));
  }

  @Override
  public Term convertTo(TermType target) {
    return this;
  }

  @Override
  public Diagnostic explain(Location near) {
    return diagnostic;
  }

  @Override
  public void printTo(TextOutput out) {
    expression.printTo(out);
  }
}
