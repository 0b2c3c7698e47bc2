package dev.jtablegen.eval.operators;

import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.eval.terms.Pass;
import dev.jtablegen.eval.terms.Summary;
import dev.jtablegen.eval.terms.Term;
import dev.jtablegen.model.TextOutput;
import java.util.List;

/** A {@link Primitive} whose operands do not determine its result yet. */
final class Unfolded extends Term {
  private final Primitive primitive;
  private final Term first;
  private final Term second;
  private final Term third;

  Unfolded(Primitive primitive, Term first, Term second, Term third) {
    super(
        primitive.type,
        summarize(primitive, first, second, third),
        (long) first.weight + second.weight + third.weight);
    this.primitive = primitive;
    this.first = first;
    this.second = second;
    this.third = third;
  }

  private static long summarize(Primitive primitive, Term first, Term second, Term third) {
    long summary = first.summary | second.summary | third.summary | Summary.UNRESOLVED;
    if (first.summary == 0 && primitive.shortCircuit(first) != null) {
      return summary | Summary.RESTLESS;
    }
    return primitive.looksUp() ? summary | Summary.LOOKS_UP : summary;
  }

  @Override
  public Term substitute(Pass pass) {
    Term a = pass.visit(first);
    Term decided = a.summary == 0 ? primitive.shortCircuit(a) : null;
    if (decided != null) {
      return decided;
    }
    Term b = pass.visit(second);
    Term c = pass.visit(third);
    if (a.is(first) && b.is(second) && c.is(third) && !(pass.isFinal && primitive.looksUp())) {
      return this;
    }
    return primitive.apply(a, b, c, pass);
  }

  @Override
  public List<Term> parts() {
    if (second.is(Primitive.ABSENT)) {
      return List.of(first);
    }
    return third.is(Primitive.ABSENT) ? List.of(first, second) : List.of(first, second, third);
  }

  @Override
  public Diagnostic explain(Location near) {
    Location at = primitive.location.equals(Location.NOWHERE) ? near : primitive.location;
    Term culprit = culprit(parts());
    return culprit != null ? culprit.explain(at) : primitive.explain(parts(), at);
  }

  @Override
  public void printTo(TextOutput out) {
    primitive.printTo(out, first, second, third);
  }
}
