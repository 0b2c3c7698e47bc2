package dev.jtablegen.eval.operators;

import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.eval.EvalProblem;
import dev.jtablegen.eval.ExpressionBuilder;
import dev.jtablegen.eval.NameScope;
import dev.jtablegen.eval.Observer.Meaning;
import dev.jtablegen.eval.terms.Term;
import dev.jtablegen.eval.terms.TermType;
import dev.jtablegen.eval.terms.VariableTerm;
import dev.jtablegen.model.Type;
import dev.jtablegen.syntax.Expression;
import dev.jtablegen.syntax.Expression.Traversal.Kind;
import dev.jtablegen.syntax.Identifier;
import org.jspecify.annotations.Nullable;

/** Builds and checks {@code !foreach}, {@code !filter}, {@code !sort} and {@code !foldl}. */
public final class LambdaBuilder {
  private final Lambda lambda;

  /** Builds in the scope of the lambda's body. */
  private final ExpressionBuilder inside;

  private LambdaBuilder(String variables, Expression body, ExpressionBuilder outer) {
    this.lambda = new Lambda(outer.scope.lambdaDepth, variables, body.location());
    this.inside = outer.in(outer.scope.lambda());
  }

  public static Term traversal(
      Expression.Traversal syntax, @Nullable TermType expected, ExpressionBuilder builder) {
    Kind kind = syntax.kind();
    boolean maps = kind == Kind.FOREACH;
    Term source = builder.build(syntax.source());
    boolean isDag = maps && source.type.kind == Type.Kind.DAG;
    if (!isDag && !source.type.isList()) {
      String wanted = maps ? "a list or a dag" : "a list";
      throw source.mismatch(syntax.source().location(), "the source of " + kind.spelling(), wanted);
    }
    LambdaBuilder own = new LambdaBuilder(syntax.variable().text(), syntax.body(), builder);
    own.declare(
        syntax.variable(), ElementPass.ELEMENT, isDag ? TermType.DAG : source.type.element());
    TermType hint =
        maps && !isDag && expected != null && expected.isList() ? expected.element() : null;
    Term body = own.inside.build(syntax.body(), hint);
    TermType type = isDag ? source.type : resultType(kind, source, body, syntax.body().location());
    return Traversal.of(kind, own.lambda, source, body, type, builder.folding());
  }

  /** Checks the body of a traversal of a list. */
  private static TermType resultType(Kind kind, Term source, Term body, Location at) {
    body.requireSet(at);
    if (kind == Kind.FILTER && !body.type.isNumeric()) {
      throw EvalProblem.BAD_PREDICATE.failure(at, body.brief(), body.type);
    }
    if (kind == Kind.SORT && !RelationalOperator.isOrdered(body.type)) {
      throw body.mismatch(at, "the key of !sort", "a number or a string");
    }
    return kind == Kind.FOREACH ? body.type.list() : source.type;
  }

  public static Term fold(Expression.Fold syntax, ExpressionBuilder builder) {
    Term start = builder.build(syntax.start());
    start.requireSet(syntax.start().location());
    Term source = builder.build(syntax.source());
    if (!source.type.isList()) {
      throw source.mismatch(syntax.source().location(), "the source of !foldl", "a list");
    }
    String variables = syntax.accumulator().text() + ", " + syntax.variable().text();
    LambdaBuilder own = new LambdaBuilder(variables, syntax.body(), builder);
    own.declare(syntax.accumulator(), ElementPass.ACCUMULATOR, start.type);
    own.declare(syntax.variable(), ElementPass.ELEMENT, source.type.element());
    Term body = own.inside.build(syntax.body());
    if (!body.type.equals(start.type)) {
      String wanted = "of its start's type, " + start.type;
      throw body.mismatch(syntax.body().location(), "the body of !foldl", wanted);
    }
    return Fold.of(own.lambda, start, source, body, start.type, builder.folding());
  }

  private void declare(Identifier name, int index, TermType type) {
    NameScope scope = inside.scope;
    String text = name.text();
    scope.requireNoField(text, name.location());
    if (scope.variable(text, Meaning.LAMBDA_VARIABLE) != null) {
      throw EvalProblem.DUPLICATE_NAME.failure(name.location(), text, "a variable");
    }
    Term variable = new VariableTerm(lambda.binder(), index, text, type);
    scope.declare(text, variable, Meaning.LAMBDA_VARIABLE, name.location());
  }
}
