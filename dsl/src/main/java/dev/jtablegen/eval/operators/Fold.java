package dev.jtablegen.eval.operators;

import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.eval.terms.BitOfTerm;
import dev.jtablegen.eval.terms.ListTerm;
import dev.jtablegen.eval.terms.Pass;
import dev.jtablegen.eval.terms.Term;
import dev.jtablegen.eval.terms.TermType;
import dev.jtablegen.model.TextOutput;
import java.util.List;

/** {@code !foldl}, until its source is a list. */
public final class Fold extends Term {
  private final Lambda lambda;
  private final Term start;
  private final Term source;
  private final Term body;

  private Fold(Lambda lambda, Term start, Term source, Term body, TermType type) {
    super(
        type,
        start.summary | source.summary | lambda.summarize(body),
        1L + start.weight + source.weight + body.weight);
    this.lambda = lambda;
    this.start = start;
    this.source = source;
    this.body = body;
  }

  static Term of(Lambda lambda, Term start, Term source, Term body, TermType type, Pass pass) {
    if (!(source instanceof ListTerm list) || list.hasFailed() || start.hasFailed()) {
      return new Fold(lambda, start, source, body, type);
    }
    ElementPass each = new ElementPass(pass, lambda.binder(), body);
    Term soFar = start;
    for (int i = 0; i < list.size; i++) {
      soFar = each.apply(soFar, list.get(i));
      if (soFar.hasFailed()) {
        return lambda.blame(soFar, list.get(i));
      }
    }
    return soFar;
  }

  @Override
  public Term substitute(Pass pass) {
    Term newStart = pass.visit(start);
    Term newSource = pass.visit(source);
    Term newBody = pass.visitBody(body, lambda);
    if (newStart.is(start) && newSource.is(source) && newBody.is(body)) {
      return this;
    }
    return of(lambda, newStart, newSource, newBody, type, pass);
  }

  @Override
  public Term bit(int index) {
    return new BitOfTerm(this, index);
  }

  @Override
  public List<Term> parts() {
    return List.of(start, source, body);
  }

  @Override
  public Diagnostic explain(Location near) {
    return (start.hasFailed() ? start : source).explain(lambda.location());
  }

  @Override
  public void printTo(TextOutput out) {
    start.printTo(out.append("!foldl("));
    source.printTo(out.append(", "));
    body.printTo(out.append(", ").append(lambda.variables()).append(", "));
    out.append(')');
  }
}
