package dev.jtablegen.eval.operators;

import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.eval.terms.Pass;
import dev.jtablegen.eval.terms.Summary;
import dev.jtablegen.eval.terms.Term;
import dev.jtablegen.eval.terms.TermType;
import dev.jtablegen.model.TextOutput;
import dev.jtablegen.model.Type;
import java.util.List;

/** {@code !if}. Both arms go through every pass before the one that decides the condition. */
final class If extends Term {
  private final Term condition;
  private final Term then;
  private final Term otherwise;
  private final Location location;

  private If(Term condition, Term then, Term otherwise, TermType type, Location location) {
    super(
        type,
        condition.summary | Summary.guarded(then) | Summary.guarded(otherwise) | Summary.UNRESOLVED,
        1L + condition.weight + then.weight + otherwise.weight);
    this.condition = condition;
    this.then = then;
    this.otherwise = otherwise;
    this.location = location;
  }

  static Term build(Call call) {
    Term condition = call.takes(3).condition(0);
    Term then = call.any(1, call.expected);
    Term otherwise = call.any(2, call.expected);
    TermType type = then.type.join(otherwise.type);
    if (type == null || type.kind == Type.Kind.UNSET) {
      throw call.mismatch(2, otherwise, "of the other arm's type, " + then.type);
    }
    if (condition.isNumber()) {
      return condition.isTrue() ? then : otherwise;
    }
    return new If(condition, then, otherwise, type, call.location);
  }

  @Override
  public Term substitute(Pass pass) {
    Term test = pass.visit(condition);
    if (test.isNumber()) {
      return pass.visit(test.isTrue() ? then : otherwise);
    }
    Term newThen = pass.visit(then);
    Term newOtherwise = pass.visit(otherwise);
    if (test.is(condition) && newThen.is(then) && newOtherwise.is(otherwise)) {
      return this;
    }
    return new If(test, newThen, newOtherwise, type, location);
  }

  @Override
  public List<Term> parts() {
    return List.of(condition, then, otherwise);
  }

  @Override
  public Diagnostic explain(Location near) {
    return condition.explain(location);
  }

  @Override
  public void printTo(TextOutput out) {
    condition.printTo(out.append("!if("));
    then.printTo(out.append(',').append(' '));
    otherwise.printTo(out.append(',').append(' '));
    out.append(')');
  }
}
