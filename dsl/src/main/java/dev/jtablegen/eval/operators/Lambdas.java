package dev.jtablegen.eval.operators;

import dev.jtablegen.eval.EvalProblem;
import dev.jtablegen.eval.ExpressionBuilder;
import dev.jtablegen.eval.Mismatch;
import dev.jtablegen.eval.NameScope;
import dev.jtablegen.eval.Observer.Meaning;
import dev.jtablegen.eval.operators.Lambda.Kind;
import dev.jtablegen.eval.terms.Term;
import dev.jtablegen.eval.terms.TermType;
import dev.jtablegen.eval.terms.UnsetTerm;
import dev.jtablegen.eval.terms.VariableTerm;
import dev.jtablegen.model.Type;
import dev.jtablegen.syntax.Expression;
import dev.jtablegen.syntax.Identifier;
import org.jspecify.annotations.Nullable;

/** Builds and checks {@code !foreach}, {@code !filter}, {@code !sort} and {@code !foldl}. */
public final class Lambdas {
  private Lambdas() {}

  public static Term foreach(
      Expression.Foreach syntax, @Nullable TermType expected, ExpressionBuilder builder) {
    Term source = builder.build(syntax.source());
    boolean isDag = source.type.kind == Type.Kind.DAG;
    if (!isDag && !source.type.isList()) {
      throw Mismatch.failure(
          syntax.source().location(), "the source of !foreach", "a list or a dag", source);
    }
    Body inside = new Body(Kind.FOREACH, syntax.variable().text(), syntax.body(), builder);
    inside.declare(
        syntax.variable(), ElementPass.ELEMENT, isDag ? TermType.DAG : source.type.element());
    if (isDag) {
      return Traversal.of(
          inside.lambda, source, inside.build(null), source.type, builder.folding());
    }
    TermType hint = expected != null && expected.isList() ? expected.element() : null;
    Term body = requireSet(inside.build(hint), syntax.body());
    return Traversal.of(inside.lambda, source, body, body.type.list(), builder.folding());
  }

  public static Term filter(Expression.Filter syntax, ExpressionBuilder builder) {
    Term source = list(syntax.source(), "!filter", builder);
    Body inside = new Body(Kind.FILTER, syntax.variable().text(), syntax.predicate(), builder);
    inside.declare(syntax.variable(), ElementPass.ELEMENT, source.type.element());
    Term predicate = requireSet(inside.build(null), syntax.predicate());
    if (!predicate.type.isNumeric()) {
      throw EvalProblem.BAD_PREDICATE.failure(
          syntax.predicate().location(), predicate.brief(), predicate.type);
    }
    return Traversal.of(inside.lambda, source, predicate, source.type, builder.folding());
  }

  public static Term sort(Expression.Sort syntax, ExpressionBuilder builder) {
    Term source = list(syntax.source(), "!sort", builder);
    Body inside = new Body(Kind.SORT, syntax.variable().text(), syntax.key(), builder);
    inside.declare(syntax.variable(), ElementPass.ELEMENT, source.type.element());
    Term key = requireSet(inside.build(null), syntax.key());
    if (!RelationalOperator.isOrdered(key.type)) {
      throw Mismatch.failure(
          syntax.key().location(), "the key of !sort", "a number or a string", key);
    }
    return Traversal.of(inside.lambda, source, key, source.type, builder.folding());
  }

  public static Term fold(Expression.Fold syntax, ExpressionBuilder builder) {
    Term start = requireSet(builder.build(syntax.start()), syntax.start());
    Term source = list(syntax.source(), "!foldl", builder);
    String variables = syntax.accumulator().text() + ", " + syntax.variable().text();
    Body inside = new Body(Kind.FOLDL, variables, syntax.body(), builder);
    inside.declare(syntax.accumulator(), ElementPass.ACCUMULATOR, start.type);
    inside.declare(syntax.variable(), ElementPass.ELEMENT, source.type.element());
    Term body = inside.build(null);
    if (!body.type.equals(start.type)) {
      String wanted = "of its start's type, " + start.type;
      throw Mismatch.failure(syntax.body().location(), "the body of !foldl", wanted, body);
    }
    return Fold.of(inside.lambda, start, source, body, start.type, builder.folding());
  }

  private static Term list(Expression syntax, String operator, ExpressionBuilder builder) {
    Term source = builder.build(syntax);
    if (!source.type.isList()) {
      throw Mismatch.failure(syntax.location(), "the source of " + operator, "a list", source);
    }
    return source;
  }

  private static Term requireSet(Term value, Expression written) {
    if (value instanceof UnsetTerm) {
      throw value.explain(written.location()).toException();
    }
    return value;
  }

  /** The body of a lambda, and the scope that it is built in. */
  private static final class Body {
    final Lambda lambda;
    private final Expression syntax;
    private final ExpressionBuilder builder;

    Body(Kind kind, String variables, Expression syntax, ExpressionBuilder outer) {
      this.lambda = new Lambda(kind, outer.scope.lambdaDepth, variables, syntax.location());
      this.syntax = syntax;
      this.builder = outer.in(outer.scope.lambda());
    }

    void declare(Identifier name, int index, TermType type) {
      NameScope scope = builder.scope;
      String text = name.text();
      if (scope.record != null && scope.record.layout.slotOf(text) >= 0) {
        throw EvalProblem.DUPLICATE_NAME.failure(name.location(), text, "a field");
      }
      if (scope.variable(text, Meaning.LAMBDA_VARIABLE) != null) {
        throw EvalProblem.DUPLICATE_NAME.failure(name.location(), text, "a variable");
      }
      Term variable = new VariableTerm(lambda.binder(), index, text, type);
      scope.declare(text, variable, Meaning.LAMBDA_VARIABLE, name.location());
    }

    Term build(@Nullable TermType expected) {
      return builder.build(syntax, expected);
    }
  }
}
