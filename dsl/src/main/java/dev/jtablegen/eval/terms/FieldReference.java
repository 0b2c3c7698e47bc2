package dev.jtablegen.eval.terms;

import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.eval.EvalProblem;
import dev.jtablegen.model.TextOutput;
import dev.jtablegen.model.Value;

/** A field of whichever record ends up holding this term. */
public final class FieldReference extends Term implements Value.Variable {
  public final FieldName field;

  public FieldReference(FieldName field, TermType type) {
    super(type, Summary.FIELD | Summary.UNRESOLVED);
    this.field = field;
  }

  @Override
  public Diagnostic explain(Location near) {
    return EvalProblem.UNRESOLVED_FIELD.at(
        near.equals(Location.NOWHERE) ? field.location : near, field.text);
  }

  @Override
  public String name() {
    return field.text;
  }

  @Override
  public void printTo(TextOutput out) {
    out.append(field.text);
  }
}
