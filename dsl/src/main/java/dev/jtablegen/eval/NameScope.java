package dev.jtablegen.eval;

import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.eval.Observer.Meaning;
import dev.jtablegen.eval.records.Draft;
import dev.jtablegen.eval.records.FieldDef;
import dev.jtablegen.eval.records.ParameterDef;
import dev.jtablegen.eval.records.ParameterList;
import dev.jtablegen.eval.terms.FieldName;
import dev.jtablegen.eval.terms.FieldReference;
import dev.jtablegen.eval.terms.Term;
import dev.jtablegen.eval.terms.VariableTerm;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The names that one construct declares: its variables, then its fields, then its parameters. */
public final class NameScope {
  /** A name's value, and what declared it. */
  public record Local(Term value, Meaning meaning, Location location) {}

  public final @Nullable NameScope outer;

  /** The class or def that this scope is in. */
  public final @Nullable Draft record;

  public final int lambdaDepth;
  private final boolean declaresFields;
  private final @Nullable ParameterList signature;
  private @Nullable Map<String, Local> locals;

  private NameScope(
      @Nullable NameScope outer,
      @Nullable Draft record,
      boolean declaresFields,
      @Nullable ParameterList signature,
      int lambdaDepth) {
    this.outer = outer;
    this.record = record;
    this.declaresFields = declaresFields;
    this.signature = signature;
    this.lambdaDepth = lambdaDepth;
  }

  public static NameScope topLevel() {
    return new NameScope(null, null, false, null, 0);
  }

  public NameScope block() {
    return new NameScope(this, record, false, null, lambdaDepth);
  }

  public NameScope lambda() {
    return new NameScope(this, record, false, null, lambdaDepth + 1);
  }

  /** The scope of a def, a class, or with no record a multiclass. */
  public NameScope inside(@Nullable Draft newRecord, @Nullable ParameterList newSignature) {
    return new NameScope(this, newRecord, newRecord != null, newSignature, lambdaDepth);
  }

  public boolean declaresVariable(String name) {
    return locals != null && locals.containsKey(name);
  }

  public void declare(String name, Term value, Meaning meaning, Location location) {
    if (locals == null) {
      locals = new HashMap<>(4);
    }
    if (locals.putIfAbsent(name, new Local(value, meaning, location)) != null) {
      throw EvalProblem.DUPLICATE_NAME.failure(location, name, "a variable");
    }
  }

  /** A variable may not hide a field of the record that it is in. */
  public void requireNoField(String name, Location at) {
    if (record != null && record.layout.slotOf(name) >= 0) {
      throw EvalProblem.DUPLICATE_NAME.failure(at, name, "a field");
    }
  }

  /** What a name written at {@code use} stands for, unless it is global. */
  public @Nullable Local find(String name, Location use) {
    for (NameScope scope = this; scope != null; scope = scope.outer) {
      Local found = scope.findHere(name, use);
      if (found != null) {
        return found;
      }
    }
    return null;
  }

  private @Nullable Local findHere(String name, Location use) {
    Local local = locals == null ? null : locals.get(name);
    if (local != null) {
      return local;
    }
    int slot = declaresFields && record != null ? record.layout.slotOf(name) : -1;
    if (slot >= 0 && record != null) {
      return field(record.layout.field(slot), use);
    }
    if (signature == null) {
      return null;
    }
    ParameterDef parameter = signature.find(name);
    if (parameter != null) {
      parameter.isUsed = true;
      return new Local(parameter.variable, Meaning.PARAMETER, parameter.location());
    }
    return name.equals(ParameterList.NAME)
        ? new Local(signature.nameVariable, Meaning.IMPLICIT_NAME, signature.location)
        : null;
  }

  /** A loop variable wins over a field of the same name, but takes on the field's type. */
  private Local field(FieldDef field, Location use) {
    Local loop = outer == null ? null : outer.variable(field.name, Meaning.LOOP_VARIABLE);
    if (loop != null && loop.value instanceof VariableTerm variable) {
      return new Local(
          new VariableTerm(variable.binder, variable.index, field.name, field.type),
          loop.meaning,
          loop.location);
    }
    return new Local(
        new FieldReference(new FieldName(field.name, use), field.type), Meaning.FIELD, use);
  }

  /** The parameter of that name in the class or multiclass around this scope. */
  @Nullable ParameterDef parameter(String name) {
    return signature != null ? signature.find(name) : outer == null ? null : outer.parameter(name);
  }

  /** The innermost variable of a name among those of one kind. */
  public @Nullable Local variable(String name, Meaning meaning) {
    for (NameScope scope = this; scope != null; scope = scope.outer) {
      Local local = scope.locals == null ? null : scope.locals.get(name);
      if (local != null && local.meaning == meaning) {
        return local;
      }
    }
    return null;
  }

  List<String> visibleNames() {
    List<String> names = outer == null ? new ArrayList<>() : outer.visibleNames();
    names.addAll(locals == null ? List.of() : locals.keySet());
    names.addAll(declaresFields && record != null ? record.layout.names() : List.of());
    names.addAll(signature == null ? List.of() : signature.names());
    return names;
  }
}
