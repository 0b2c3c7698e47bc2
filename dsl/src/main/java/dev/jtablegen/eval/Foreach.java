package dev.jtablegen.eval;

import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.model.TextOutput;
import java.util.List;

/** {@code !foreach}, until its source is a list or a dag. */
final class Foreach extends Term {
  private final Lambda lambda;
  private final Term source;
  private final Term body;

  private Foreach(Lambda lambda, Term source, Term body, TermType type) {
    super(type, source.summary | lambda.summarize(body), 1L + source.weight + body.weight);
    this.lambda = lambda;
    this.source = source;
    this.body = body;
  }

  static Term of(Lambda lambda, Term source, Term body, TermType type, Pass pass) {
    if (source instanceof DagTerm dag && !dag.hasFailed()) {
      return map(dag, new ElementPass(pass, lambda.binder(), body));
    }
    if (!(source instanceof ListTerm list) || list.hasFailed() || !type.isList()) {
      return new Foreach(lambda, source, body, type);
    }
    ElementPass each = new ElementPass(pass, lambda.binder(), body);
    Term[] results = new Term[list.size];
    for (int i = 0; i < results.length; i++) {
      Term result = each.apply(list.get(i));
      results[i] = result.hasFailed() ? lambda.blame(result, list.get(i)) : result;
    }
    return ListTerm.of(type, results);
  }

  /** Maps the operator and the leaves, going into nested dags. */
  private static Term map(DagTerm dag, ElementPass each) {
    Term operator = each.apply(dag.operator);
    Term[] arguments = new Term[dag.arguments.size];
    for (int i = 0; i < arguments.length; i++) {
      Term argument = dag.arguments.get(i);
      arguments[i] = argument instanceof DagTerm nested ? map(nested, each) : each.apply(argument);
    }
    return dag.with(operator, DagTerm.row(arguments));
  }

  @Override
  Term substitute(Pass pass) {
    Term newSource = pass.visit(source);
    Term newBody = pass.visitBody(body, lambda);
    return newSource.is(source) && newBody.is(body)
        ? this
        : of(lambda, newSource, newBody, type, pass);
  }

  @Override
  List<Term> parts() {
    return List.of(source, body);
  }

  @Override
  Diagnostic explain(Location near) {
    return source.explain(lambda.location());
  }

  @Override
  public void printTo(TextOutput out) {
    lambda.printTo(out, "!foreach(", source, body);
  }
}
