package dev.jtablegen.eval.terms;

import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.eval.EvalProblem;
import dev.jtablegen.eval.records.DefTerm;
import dev.jtablegen.model.TextOutput;
import dev.jtablegen.model.Value;
import org.jspecify.annotations.Nullable;

/** {@code ?}. One that was read from a field remembers which, so that an error can name it. */
public final class UnsetTerm extends Term implements Value.Unset {
  public static final UnsetTerm LITERAL = new UnsetTerm(null, "");

  private final @Nullable DefTerm owner;
  private final String field;

  public UnsetTerm(@Nullable DefTerm owner, String field) {
    super(TermType.UNSET, 0);
    this.owner = owner;
    this.field = field;
  }

  @Override
  public Term bit(int index) {
    return this;
  }

  @Override
  public Term convertTo(TermType target) {
    return this;
  }

  @Override
  public Diagnostic explain(Location near) {
    if (owner == null) {
      return EvalProblem.UNSET_VALUE.at(near);
    }
    return EvalProblem.UNSET_FIELD
        .at(near, field, owner.name())
        .withNote(owner.location(), "'" + owner.name() + "' is defined here");
  }

  @Override
  public void printTo(TextOutput out) {
    out.append('?');
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof UnsetTerm;
  }

  @Override
  public int hashCode() {
    return '?';
  }
}
