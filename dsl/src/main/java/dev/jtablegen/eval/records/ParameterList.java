package dev.jtablegen.eval.records;

import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.eval.EvalProblem;
import dev.jtablegen.eval.terms.Binder;
import dev.jtablegen.eval.terms.Frame;
import dev.jtablegen.eval.terms.Term;
import dev.jtablegen.eval.terms.TermType;
import dev.jtablegen.eval.terms.VariableTerm;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The parameters of a class or multiclass, with the implicit {@code NAME} before them. */
public final class ParameterList {
  public static final String NAME = "NAME";

  public final String owner;
  public final Location location;
  final Binder binder;
  public final VariableTerm nameVariable;
  public final List<ParameterDef> parameters = new ArrayList<>();
  private final Map<String, ParameterDef> byName = new HashMap<>();
  private final String qualifier;

  /** The separator comes between the owner's name and a parameter's when that is printed. */
  public ParameterList(String owner, String separator, Location location, Binder binder) {
    this.owner = owner;
    this.location = location;
    this.binder = binder;
    this.qualifier = owner + separator;
    this.nameVariable = new VariableTerm(binder, 0, qualifier + NAME, TermType.STRING);
  }

  public void add(String name, TermType type, Term defaultValue, Location at) {
    VariableTerm variable = new VariableTerm(binder, parameters.size() + 1, qualifier + name, type);
    ParameterDef parameter = new ParameterDef(name, variable, defaultValue, at);
    if (byName.putIfAbsent(name, parameter) != null) {
      throw EvalProblem.DUPLICATE_NAME.failure(at, name, "a parameter");
    }
    parameters.add(parameter);
  }

  public @Nullable ParameterDef find(String name) {
    return byName.get(name);
  }

  public List<String> names() {
    return List.copyOf(byName.keySet());
  }

  /** Gives every parameter its argument or default; {@code NAME} stays unbound if it is null. */
  public Frame bind(Arguments arguments, @Nullable Term name) {
    @Nullable Term[] values = new Term[parameters.size() + 1];
    values[0] = name;
    for (int i = arguments.positional; i < parameters.size(); i++) {
      values[i + 1] = parameters.get(i).defaultValue();
    }
    System.arraycopy(arguments.values, 0, values, 1, arguments.positional);
    for (int i = 0; i < arguments.named.length; i++) {
      values[arguments.named[i].variable.index] = arguments.values[arguments.positional + i];
    }
    return new Frame(binder, values, null);
  }
}
