package dev.jtablegen.eval.terms;

import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.diagnostics.Problem;
import dev.jtablegen.eval.EvalProblem;
import dev.jtablegen.eval.records.DefTerm;
import dev.jtablegen.model.TextOutput;
import java.util.List;

/** {@code target.field}, until the target is a def in which the field is resolved. */
public final class FieldAccess extends Term {
  public final Term target;
  public final FieldName field;

  private FieldAccess(Term target, FieldName field, TermType type) {
    super(
        type,
        target.summary
            | Summary.UNRESOLVED
            | (target instanceof DefTerm ? Summary.INSTANTIATES : 0),
        1L + target.weight);
    this.target = target;
    this.field = field;
  }

  public static Term of(Term target, FieldName field, TermType type, Pass pass) {
    if (!(target instanceof DefTerm def)) {
      return new FieldAccess(target, field, type);
    }
    int slot = field.slotIn(def.draft.layout);
    if (slot < 0 || def.draft == pass.record) {
      Problem problem = slot < 0 ? EvalProblem.UNKNOWN_FIELD : EvalProblem.SELF_REFERENCE;
      return new Failure(
          new FieldAccess(def, field, type), problem.at(field.location, def.name(), field.text));
    }
    Term value = def.draft.get(slot);
    if (value instanceof UnsetTerm) {
      return new UnsetTerm(def, field.text);
    }
    if (!value.isResolved() && pass.catchesUp()) {
      value = pass.visit(value);
    }
    return value.isResolved() ? value : new FieldAccess(def, field, type);
  }

  @Override
  public Term substitute(Pass pass) {
    Term newTarget = pass.visit(target);
    return newTarget.is(target) && !pass.catchesUp() ? this : of(newTarget, field, type, pass);
  }

  @Override
  public List<Term> parts() {
    return List.of(target);
  }

  @Override
  public Diagnostic explain(Location near) {
    if (target instanceof DefTerm def) {
      return def.draft
          .get(field.slotIn(def.draft.layout))
          .explain(def.locationOf(field.text))
          .withNote(
              field.location,
              "the field '" + field.text + "' of '" + def.name() + "' is read here");
    }
    return target.explain(field.location);
  }

  @Override
  public void printTo(TextOutput out) {
    target.printTo(out);
    out.append('.').append(field.text);
  }
}
