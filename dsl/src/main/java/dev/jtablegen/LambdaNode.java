package dev.jtablegen;

import dev.jtablegen.diagnostics.DiagnosticException;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.host.CallSite;
import dev.jtablegen.host.DslRun;
import dev.jtablegen.scoping.Locals;
import dev.jtablegen.scoping.Node;
import dev.jtablegen.scoping.Variable;
import dev.jtablegen.syntax.Expression;
import dev.jtablegen.syntax.Expression.Traversal.Kind;
import dev.jtablegen.syntax.Identifier;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A filter, map, sort or fold. Java drops an expression that no statement uses, and its mistakes
 * with it, so each of these is listed when it is made, and checked when its scope ends if still
 * unused.
 */
final class LambdaNode implements Node {

  /** A lambda's variable, and a list of the values that it takes. */
  private record Iteration(Variable variable, Passed values) {}

  @FunctionalInterface
  private interface Shape {
    Expression of(List<Expression> sources, List<Identifier> variables, Expression body);
  }

  private static final class Made {
    final List<LambdaNode> nodes = new ArrayList<>();
  }

  private final List<Passed> sources;
  private final List<Iteration> iterations;
  private final Passed body;
  private final Shape shape;
  private final List<Iteration> enclosing = new ArrayList<>();
  private boolean isUsed;

  private LambdaNode(List<Passed> sources, List<Iteration> iterations, Passed body, Shape shape) {
    this.sources = sources;
    this.iterations = iterations;
    this.body = body;
    this.shape = shape;
  }

  /** The filters, maps and folds of the open scopes, oldest first. */
  static List<LambdaNode> madeIn(DslRun dslRun) {
    return dslRun.state(Made.class, Made::new).nodes;
  }

  static <E extends Expr> Node of(
      Kind kind, Expr source, ExprType<E> element, @Nullable String name, Function<E, ?> lambda) {
    Location call = CallSite.here();
    Location place = CallSite.argument(call, name == null ? 0 : 1);
    Require.nonNull(lambda, "the lambda");
    Variable variable = new Variable(name, place);
    Passed list = Passed.of(source, call);
    return create(
        List.of(list),
        List.of(new Iteration(variable, list)),
        () -> Passed.of(lambda.apply(element.wrap(variable)), place),
        (in, bound, body) -> new Expression.Traversal(call, kind, bound.get(0), in.get(0), body));
  }

  /** A fold, whose {@code names} are none, or the accumulator's and the element's. */
  static <A extends Expr, E extends Expr> A fold(
      Expr source,
      ExprType<E> element,
      Object start,
      ExprType<A> result,
      List<String> names,
      BiFunction<A, E, ?> lambda) {
    Location call = CallSite.here();
    Location place = CallSite.argument(call, names.size() + 1);
    Require.nonNull(lambda, "the lambda");
    Variable accumulator = new Variable(names.isEmpty() ? null : names.get(0), place);
    Variable variable = new Variable(names.isEmpty() ? null : names.get(1), place);
    Passed first = Passed.of(start, call, 0);
    Passed list = Passed.of(source, call);
    Passed firstAlone = new Passed(Nodes.list(call, List.of(first), null), call);
    return result.wrap(
        create(
            List.of(first, list),
            List.of(new Iteration(accumulator, firstAlone), new Iteration(variable, list)),
            () -> Passed.of(lambda.apply(result.wrap(accumulator), element.wrap(variable)), place),
            (in, bound, body) ->
                new Expression.Fold(call, in.get(0), in.get(1), bound.get(0), bound.get(1), body)));
  }

  /**
   * Forgets the binders made since {@code mark}, and returns an expression that checks each one
   * that no statement used. Outside a record, one that mentions a field cannot be checked.
   */
  static List<Expression> takeUnused(DslRun dslRun, int mark, Locals locals, boolean isInRecord) {
    List<LambdaNode> all = madeIn(dslRun);
    List<LambdaNode> made = all.subList(mark, all.size());
    List<Expression> unused = new ArrayList<>();
    // Newest first, since checking an expression uses the older ones in it.
    for (int i = made.size() - 1; i >= 0; i--) {
      LambdaNode binder = made.get(i);
      int fields = locals.fieldMentions();
      try {
        Expression check = binder.isUsed ? null : binder.inContext(0, locals);
        if (check != null && (isInRecord || locals.fieldMentions() == fields)) {
          unused.add(0, check);
        }
      } catch (DiagnosticException mistake) {
        dslRun.report(mistake.diagnostic());
      }
    }
    made.clear();
    return unused;
  }

  @Override
  public Expression toSyntax(Locals locals, Location use) {
    isUsed = true;
    List<Expression> inputs = Passed.toSyntax(sources, locals);
    int mark = locals.mark();
    try {
      List<Identifier> variables = new ArrayList<>();
      for (Iteration iteration : iterations) {
        variables.add(locals.bind(iteration.variable()));
      }
      return shape.of(inputs, variables, body.toSyntax(locals));
    } finally {
      locals.restore(mark);
    }
  }

  private static LambdaNode create(
      List<Passed> sources, List<Iteration> iterations, Supplier<Passed> lambda, Shape shape) {
    DslRun dslRun = DslRun.current();
    if (dslRun == null) {
      return new LambdaNode(sources, iterations, lambda.get(), shape);
    }
    List<LambdaNode> made = madeIn(dslRun);
    int mark = made.size();
    LambdaNode binder = new LambdaNode(sources, iterations, dslRun.inLambda(lambda), shape);
    for (LambdaNode inner : made.subList(mark, made.size())) {
      inner.enclosing.addAll(0, iterations);
    }
    made.add(binder);
    return binder;
  }

  /** This expression, mapped over the values of the lambdas that it was made in. */
  private Expression inContext(int depth, Locals locals) {
    if (depth == enclosing.size()) {
      return toSyntax(locals, body.location());
    }
    Iteration outer = enclosing.get(depth);
    Expression values = outer.values().toSyntax(locals);
    int mark = locals.mark();
    try {
      Identifier variable = locals.bind(outer.variable());
      return new Expression.Traversal(
          variable.location(), Kind.FOREACH, variable, values, inContext(depth + 1, locals));
    } finally {
      locals.restore(mark);
    }
  }
}
