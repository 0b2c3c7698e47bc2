package dev.jtablegen.eval;

import dev.jtablegen.model.TextOutput;
import dev.jtablegen.model.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A dag. Its arrays are shared with other dags, and never change. */
final class DagTerm extends Term implements Value.Dag {
  final Term operator;
  final @Nullable String operatorName;
  final Term[] arguments;
  final @Nullable String[] names;
  private int hash;

  DagTerm(
      Term operator, @Nullable String operatorName, Term[] arguments, @Nullable String[] names) {
    super(TermType.DAG, operator.summary | Summary.of(arguments));
    this.operator = operator;
    this.operatorName = operatorName;
    this.arguments = arguments;
    this.names = names;
  }

  @Override
  Term substitute(Pass pass) {
    Term[] newArguments = pass.visitAll(arguments);
    Term newOperator = pass.visit(operator);
    return newArguments == arguments && newOperator.is(operator)
        ? this
        : new DagTerm(newOperator, operatorName, newArguments, names);
  }

  @Override
  List<Term> parts() {
    List<Term> parts = new ArrayList<>(Arrays.asList(arguments));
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
    return Collections.unmodifiableList(Arrays.asList(arguments));
  }

  @Override
  public Optional<String> argumentName(int index) {
    return Optional.ofNullable(names[index]);
  }

  @Override
  public void printTo(TextOutput out) {
    out.append('(');
    print(operator, operatorName, out);
    for (int i = 0; i < arguments.length; i++) {
      if (i > 0) {
        out.append(',');
      }
      print(arguments[i], names[i], out.append(' '));
    }
    out.append(')');
  }

  private static void print(Term value, @Nullable String name, TextOutput out) {
    value.printTo(out);
    if (name != null) {
      out.append(':').append('$').append(name);
    }
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof DagTerm that
            && operator.equals(that.operator)
            && Objects.equals(operatorName, that.operatorName)
            && Arrays.equals(arguments, that.arguments)
            && Arrays.equals(names, that.names));
  }

  @Override
  public int hashCode() {
    if (hash == 0) {
      hash = (operator.hashCode() * 31 + Arrays.hashCode(arguments)) * 31 + Arrays.hashCode(names);
    }
    return hash;
  }
}
