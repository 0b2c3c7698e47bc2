package dev.jtablegen.eval.terms;

import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.eval.EvalProblem;
import dev.jtablegen.model.TextOutput;
import dev.jtablegen.model.Value;

/** A parameter, {@code NAME}, or the variable of a loop or lambda. */
public final class VariableTerm extends Term implements Value.Variable {
  public final Binder binder;
  public final int index;
  private final String name;

  public VariableTerm(Binder binder, int index, String name, TermType type) {
    super(type, binder.bit | Summary.UNRESOLVED);
    this.binder = binder;
    this.index = index;
    this.name = name;
  }

  public boolean occursIn(Term term) {
    if ((term.summary & binder.bit) == 0) {
      return false;
    }
    for (Term part : term.parts()) {
      if (occursIn(part)) {
        return true;
      }
    }
    return term.is(this);
  }

  @Override
  public Diagnostic explain(Location near) {
    return EvalProblem.UNBOUND_VARIABLE.at(near, name);
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public void printTo(TextOutput out) {
    out.append(name);
  }
}
