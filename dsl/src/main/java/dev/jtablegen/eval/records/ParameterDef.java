package dev.jtablegen.eval.records;

import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.eval.terms.BitsTerm;
import dev.jtablegen.eval.terms.ListTerm;
import dev.jtablegen.eval.terms.Pass;
import dev.jtablegen.eval.terms.Term;
import dev.jtablegen.eval.terms.TermType;
import dev.jtablegen.eval.terms.UnsetTerm;
import dev.jtablegen.eval.terms.VariableTerm;
import dev.jtablegen.model.ClassRecord;

/** A parameter of a class or multiclass. */
public final class ParameterDef implements ClassRecord.Parameter {
  public final String simpleName;
  public final VariableTerm variable;
  public final boolean isRequired;
  public boolean isUsed;
  private Term defaultValue;
  private final Location location;

  ParameterDef(String simpleName, VariableTerm variable, Term defaultValue, Location location) {
    this.simpleName = simpleName;
    this.variable = variable;
    this.defaultValue = defaultValue;
    this.location = location;
    this.isRequired = hasUnsetPart(defaultValue);
  }

  /** A class's defaults go through the passes for its parents, as its fields do. */
  public void apply(Pass pass) {
    defaultValue = pass.visit(defaultValue);
  }

  private static boolean hasUnsetPart(Term value) {
    if (value instanceof BitsTerm || value instanceof ListTerm) {
      for (Term part : value.parts()) {
        if (hasUnsetPart(part)) {
          return true;
        }
      }
    }
    return value instanceof UnsetTerm;
  }

  @Override
  public String name() {
    return variable.name();
  }

  @Override
  public TermType type() {
    return variable.type;
  }

  @Override
  public boolean hasFieldKeyword() {
    return false;
  }

  @Override
  public Term defaultValue() {
    return defaultValue;
  }

  @Override
  public Location location() {
    return location;
  }
}
