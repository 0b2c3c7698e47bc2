package dev.jtablegen.eval;

import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.model.TextOutput;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code !filter}, until its source is a list and its predicate is known for every element. */
final class Filter extends Term {
  private final Lambda lambda;
  private final Term source;
  private final Term predicate;
  private final @Nullable Undecided undecided;

  /** The first element for which the predicate is not a number, and what it is instead. */
  private record Undecided(Term element, Term verdict) {}

  private Filter(
      Lambda lambda, Term source, Term predicate, TermType type, @Nullable Undecided undecided) {
    super(
        type,
        source.summary
            | lambda.summarize(predicate)
            | (undecided == null ? 0 : undecided.verdict.summary & Summary.FAILED),
        1L + source.weight + predicate.weight);
    this.lambda = lambda;
    this.source = source;
    this.predicate = predicate;
    this.undecided = undecided;
  }

  static Term of(Lambda lambda, Term source, Term predicate, TermType type, Pass pass) {
    if (!(source instanceof ListTerm list) || list.hasFailed()) {
      return new Filter(lambda, source, predicate, type, null);
    }
    ElementPass each = new ElementPass(pass, lambda.binder(), predicate);
    Term[] kept = new Term[list.size];
    int count = 0;
    for (int i = 0; i < list.size; i++) {
      Term element = list.get(i);
      Term verdict = each.apply(element);
      if (!verdict.isNumber()) {
        return new Filter(lambda, source, predicate, type, new Undecided(element, verdict));
      }
      if (verdict.isTrue()) {
        kept[count++] = element;
      }
    }
    return ListTerm.of(type, copy(kept, count));
  }

  @Override
  Term substitute(Pass pass) {
    Term newSource = pass.visit(source);
    Term newPredicate = pass.visitBody(predicate, lambda);
    return newSource.is(source) && newPredicate.is(predicate)
        ? this
        : of(lambda, newSource, newPredicate, type, pass);
  }

  @Override
  List<Term> parts() {
    return List.of(source, predicate);
  }

  @Override
  Diagnostic explain(Location near) {
    if (undecided == null) {
      return source.explain(lambda.location());
    }
    String what = "the predicate " + predicate.brief() + " of !filter";
    return lambda.failsFor(what, undecided.element, undecided.verdict);
  }

  @Override
  public void printTo(TextOutput out) {
    lambda.printTo(out, "!filter(", source, predicate);
  }
}
