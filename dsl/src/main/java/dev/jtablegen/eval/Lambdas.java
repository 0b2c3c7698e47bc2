package dev.jtablegen.eval;

import dev.jtablegen.eval.Observer.Meaning;
import dev.jtablegen.model.Type;
import dev.jtablegen.syntax.Expression;
import dev.jtablegen.syntax.Identifier;
import org.jspecify.annotations.Nullable;

/** Builds and checks {@code !foreach}, {@code !filter} and {@code !foldl}. */
final class Lambdas {
  private Lambdas() {}

  static Term foreach(
      Expression.Foreach syntax, @Nullable TermType expected, ExpressionBuilder builder) {
    Term source = builder.build(syntax.source());
    boolean isDag = source.type.kind == Type.Kind.DAG;
    if (!isDag && !source.type.isList()) {
      throw Mismatch.of(
              syntax.source().location(), "the source of !foreach", "a list or a dag", source)
          .toException();
    }
    Lambda lambda = open(syntax.variable().text(), syntax.body(), builder);
    Scope scope = builder.scope.lambda();
    declare(
        scope,
        lambda,
        syntax.variable(),
        ElementPass.ELEMENT,
        isDag ? TermType.DAG : source.type.element());
    Term body =
        builder
            .in(scope)
            .build(
                syntax.body(),
                !isDag && expected != null && expected.isList() ? expected.element() : null);
    if (!isDag && body instanceof UnsetTerm) {
      throw body.explain(lambda.location()).toException();
    }
    return Foreach.of(
        lambda, source, body, isDag ? TermType.DAG : body.type.list(), builder.folding());
  }

  static Term filter(Expression.Filter syntax, ExpressionBuilder builder) {
    Term source = list(syntax.source(), "!filter", builder);
    Lambda lambda = open(syntax.variable().text(), syntax.predicate(), builder);
    Scope scope = builder.scope.lambda();
    declare(scope, lambda, syntax.variable(), ElementPass.ELEMENT, source.type.element());
    Term predicate = builder.in(scope).build(syntax.predicate());
    if (predicate instanceof UnsetTerm) {
      throw predicate.explain(lambda.location()).toException();
    }
    if (!predicate.type.isNumeric()) {
      throw EvalProblem.BAD_PREDICATE
          .at(lambda.location(), predicate.brief(), predicate.type)
          .toException();
    }
    return Filter.of(lambda, source, predicate, source.type, builder.folding());
  }

  static Term fold(Expression.Fold syntax, ExpressionBuilder builder) {
    Term start = builder.build(syntax.start());
    if (start instanceof UnsetTerm) {
      throw start.explain(syntax.start().location()).toException();
    }
    Term source = list(syntax.source(), "!foldl", builder);
    Lambda lambda =
        open(syntax.accumulator().text() + ", " + syntax.variable().text(), syntax.body(), builder);
    Scope scope = builder.scope.lambda();
    declare(scope, lambda, syntax.accumulator(), ElementPass.ACCUMULATOR, start.type);
    declare(scope, lambda, syntax.variable(), ElementPass.ELEMENT, source.type.element());
    Term body = builder.in(scope).build(syntax.body());
    if (!body.type.equals(start.type)) {
      throw Mismatch.of(
              lambda.location(), "the body of !foldl", "of its start's type, " + start.type, body)
          .toException();
    }
    return Fold.of(lambda, start, source, body, start.type, builder.folding());
  }

  private static Term list(Expression syntax, String operator, ExpressionBuilder builder) {
    Term source = builder.build(syntax);
    if (!source.type.isList()) {
      throw Mismatch.of(syntax.location(), "the source of " + operator, "a list", source)
          .toException();
    }
    return source;
  }

  private static Lambda open(String variables, Expression body, ExpressionBuilder builder) {
    int depth = builder.scope.lambdaDepth;
    if (depth == Summary.LAMBDA_DEPTH) {
      throw EvalProblem.NESTING_LIMIT
          .at(body.location(), "!foreach, !filter and !foldl nest more than " + depth + " deep")
          .toException();
    }
    return new Lambda(new Binder(Summary.lambdaBit(depth)), variables, body.location());
  }

  private static void declare(
      Scope scope, Lambda lambda, Identifier name, int index, TermType type) {
    if (scope.record != null && scope.record.layout.slotOf(name.text()) >= 0) {
      throw EvalProblem.DUPLICATE_NAME.at(name.location(), name.text(), "a field").toException();
    }
    if (scope.variable(name.text(), Meaning.LAMBDA_VARIABLE) != null) {
      throw EvalProblem.DUPLICATE_NAME.at(name.location(), name.text(), "a variable").toException();
    }
    scope.declare(
        name.text(),
        new VariableTerm(lambda.binder(), index, name.text(), type),
        Meaning.LAMBDA_VARIABLE,
        name.location());
  }
}
