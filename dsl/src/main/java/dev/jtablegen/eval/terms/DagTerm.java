package dev.jtablegen.eval.terms;

import dev.jtablegen.model.TextOutput;
import dev.jtablegen.model.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A dag. It keeps its arguments and their names in lists, which makes joining dags as cheap. */
public final class DagTerm extends Term implements Value.Dag {
  private static final TermType MIXED = TermType.UNSET.list();

  public final Term operator;
  public final @Nullable String operatorName;
  public final ListTerm arguments;

  /** For each argument, a string or {@code ?}. */
  public final ListTerm names;

  public DagTerm(Term operator, @Nullable String operatorName, ListTerm arguments, ListTerm names) {
    super(
        TermType.DAG,
        operator.summary | arguments.summary,
        (long) operator.weight + arguments.weight + names.weight);
    this.operator = operator;
    this.operatorName = operatorName;
    this.arguments = arguments;
    this.names = names;
  }

  /** Takes over an array as the arguments or the names of a dag. */
  public static ListTerm row(Term[] terms) {
    return ListTerm.of(MIXED, terms);
  }

  public DagTerm with(Term newOperator, ListTerm newArguments) {
    return new DagTerm(newOperator, operatorName, newArguments, names);
  }

  @Override
  public Term substitute(Pass pass) {
    ListTerm newArguments = arguments.substitute(pass);
    Term newOperator = pass.visit(operator);
    return newArguments.is(arguments) && newOperator.is(operator)
        ? this
        : with(newOperator, newArguments);
  }

  @Override
  public List<Term> parts() {
    List<Term> parts = new ArrayList<>(arguments.parts());
    parts.add(0, operator);
    return parts;
  }

  @Override
  public Value operator() {
    return operator;
  }

  @Override
  public Optional<String> operatorName() {
    return Optional.ofNullable(operatorName);
  }

  @Override
  public List<Value> arguments() {
    return arguments.elements();
  }

  @Override
  public Optional<String> argumentName(int index) {
    return names.parts().get(index) instanceof StringTerm name
        ? Optional.of(name.text())
        : Optional.empty();
  }

  @Override
  public void printTo(TextOutput out) {
    operator.printTo(out.append('('));
    if (operatorName != null) {
      out.append(':').append('$').append(operatorName);
    }
    for (int i = 0; i < arguments.size; i++) {
      if (i > 0) {
        out.append(',');
      }
      arguments.get(i).printTo(out.append(' '));
      if (names.get(i) instanceof StringTerm name) {
        out.append(':').append('$').append(name.text());
      }
    }
    out.append(')');
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof DagTerm that
            && operator.equals(that.operator)
            && Objects.equals(operatorName, that.operatorName)
            && arguments.equals(that.arguments)
            && names.equals(that.names));
  }

  @Override
  public int hashCode() {
    return (operator.hashCode() * 31 + arguments.hashCode()) * 31 + names.hashCode();
  }
}
