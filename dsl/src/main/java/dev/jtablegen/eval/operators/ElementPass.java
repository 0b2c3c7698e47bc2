package dev.jtablegen.eval.operators;

import dev.jtablegen.eval.terms.Binder;
import dev.jtablegen.eval.terms.Pass;
import dev.jtablegen.eval.terms.Term;
import dev.jtablegen.eval.terms.UnsetTerm;
import dev.jtablegen.eval.terms.VariableTerm;

/** Applies the body of a lambda to one element after another. */
final class ElementPass extends Pass {
  static final int ELEMENT = 0;
  static final int ACCUMULATOR = 1;

  private final Binder lambda;
  private final Term body;
  private boolean isFold;
  private Term element = UnsetTerm.LITERAL;
  private Term accumulator = UnsetTerm.LITERAL;

  ElementPass(Pass outer, Binder lambda, Term body) {
    super(outer.evaluation, outer.record, lambda.bit);
    this.lambda = lambda;
    this.body = body;
  }

  Term apply(Term nextElement) {
    element = nextElement;
    forget();
    return visit(body);
  }

  Term apply(Term soFar, Term nextElement) {
    accumulator = soFar;
    isFold = true;
    return apply(nextElement);
  }

  @Override
  public boolean bindsLazily() {
    return false;
  }

  @Override
  public Term valueOf(VariableTerm variable) {
    if (variable.binder != lambda) {
      return variable;
    }
    Term value = variable.index == ELEMENT ? element : accumulator;
    // Only a fold simplifies what it binds, which shows in the bodies of classes.
    return isFold ? visit(value) : value;
  }
}
