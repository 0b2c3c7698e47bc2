package dev.jtablegen;

import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.host.CallSite;
import dev.jtablegen.scoping.Node;
import dev.jtablegen.syntax.Expression;
import dev.jtablegen.syntax.Expression.Traversal.Kind;
import dev.jtablegen.syntax.Operator;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * An expression of a {@code list} type. Descriptions name its subclasses, such as {@link RecList}.
 *
 * <p>A lambda here runs once, on a variable that stands for every element, to build the expression
 * that is evaluated for each. Each method with a lambda has a twin that also takes the name of the
 * variable, which shows where a record is printed half evaluated.
 *
 * @param <E> the Java type of an element
 * @param <L> the Java type of this list
 */
public abstract class ListExpr<E extends Expr, L extends Expr> extends Expr
    implements Typed<L>, Element<AnyList> {
  final ExprType<E> element;

  ListExpr(Node node, ExprType<E> element) {
    super(node);
    this.element = element;
  }

  /** {@code !filter(x, this, predicate)}: the elements for which the predicate is not zero. */
  public final L filter(Function<E, Num> predicate) {
    return sort().wrap(LambdaNode.of(Kind.FILTER, this, element, null, predicate));
  }

  /** {@code !filter(variable, this, predicate)}. */
  public final L filter(String variable, Function<E, Num> predicate) {
    return sort().wrap(LambdaNode.of(Kind.FILTER, this, element, variable, predicate));
  }

  /** {@code !sort(x, this, key)}: by a number or a string. Equal keys keep their order. */
  public final L sortedBy(Function<E, Expr> key) {
    return sort().wrap(LambdaNode.of(Kind.SORT, this, element, null, key));
  }

  /** {@code !sort(variable, this, key)}. */
  public final L sortedBy(String variable, Function<E, Expr> key) {
    return sort().wrap(LambdaNode.of(Kind.SORT, this, element, variable, key));
  }

  /** {@code !foreach(x, this, body)}. */
  public final <R extends Expr> R map(Function<E, Element<R>> body) {
    return mapped(null, body);
  }

  /** {@code !foreach(variable, this, body)}. */
  public final <R extends Expr> R map(String variable, Function<E, Element<R>> body) {
    return mapped(variable, body);
  }

  /**
   * {@code !foldl(start, this, acc, x, body)}: the body gives the next accumulator from the last
   * and an element.
   */
  public final <A extends Expr> A fold(Typed<A> start, BiFunction<A, E, Expr> body) {
    return LambdaNode.fold(this, element, start, ExprType.of(start), List.of(), body);
  }

  /** {@code !foldl(start, this, accumulator, variable, body)}. */
  public final <A extends Expr> A fold(
      Typed<A> start, String accumulator, String variable, BiFunction<A, E, Expr> body) {
    return LambdaNode.fold(
        this, element, start, ExprType.of(start), Arrays.asList(accumulator, variable), body);
  }

  /** {@code !foldl(start, this, acc, x, body)} over a number. */
  public final Int fold(long start, BiFunction<Int, E, Num> body) {
    return LambdaNode.fold(this, element, start, ExprType.INT, List.of(), body);
  }

  /** {@code !foldl(start, this, accumulator, variable, body)}. */
  public final Int fold(
      long start, String accumulator, String variable, BiFunction<Int, E, Num> body) {
    return LambdaNode.fold(
        this, element, start, ExprType.INT, Arrays.asList(accumulator, variable), body);
  }

  /** {@code !foldl(start, this, acc, x, body)} over a truth value. */
  public final Bit fold(boolean start, BiFunction<Bit, E, Num> body) {
    return LambdaNode.fold(this, element, start, ExprType.BIT, List.of(), body);
  }

  /** {@code !foldl(start, this, accumulator, variable, body)}. */
  public final Bit fold(
      boolean start, String accumulator, String variable, BiFunction<Bit, E, Num> body) {
    return LambdaNode.fold(
        this, element, start, ExprType.BIT, Arrays.asList(accumulator, variable), body);
  }

  /** {@code !foldl(start, this, acc, x, body)} over a string. */
  public final Str fold(String start, BiFunction<Str, E, Str> body) {
    return LambdaNode.fold(this, element, start, ExprType.STR, List.of(), body);
  }

  /** {@code !foldl(start, this, accumulator, variable, body)}. */
  public final Str fold(
      String start, String accumulator, String variable, BiFunction<Str, E, Str> body) {
    return LambdaNode.fold(
        this, element, start, ExprType.STR, Arrays.asList(accumulator, variable), body);
  }

  /** {@code this[index]}, counted from 0. */
  public final E get(long index) {
    return element.wrap(selection(Span.ofArguments(index), false));
  }

  /** {@code this[index]}. */
  public final E get(Num index) {
    return element.wrap(selection(Span.ofArguments(index), false));
  }

  /**
   * {@code this[1...3, 5]}, written {@code slice(span(1, 3), 5)}, or {@code this[indices]} for an
   * {@link IntList}.
   */
  public final L slice(Object... indicesAndSpans) {
    Span span = Span.ofArguments(indicesAndSpans);
    boolean needsComma = span.isOneIndex() && !(indicesAndSpans[0] instanceof ListExpr<?, ?>);
    return sort().wrap(selection(span, needsComma));
  }

  /** {@code !head(this)}. */
  public final E head() {
    return element.wrap(Nodes.method(Operator.HEAD, this));
  }

  /** {@code !tail(this)}: all but the first element. */
  public final L tail() {
    return sort().wrap(Nodes.method(Operator.TAIL, this));
  }

  /** {@code !size(this)}. */
  public final Int size() {
    return new Int(Nodes.method(Operator.SIZE, this));
  }

  /** {@code !empty(this)}. */
  public final Bit isEmpty() {
    return new Bit(Nodes.method(Operator.EMPTY, this));
  }

  /** {@code !not(!empty(!filter(x, this, predicate)))}. */
  public final Bit anyMatch(Function<E, Num> predicate) {
    return new AnyList(LambdaNode.of(Kind.FILTER, this, element, null, predicate)).isEmpty().not();
  }

  /** {@code !range(this)}: the index of each element. */
  public final IntList indices() {
    return new IntList(Nodes.method(Operator.RANGE, this));
  }

  /** {@code !listconcat(this, a, b)}. */
  public final L concat(Object... lists) {
    return sort().wrap(Nodes.method(Operator.LISTCONCAT, this, lists));
  }

  /** {@code this # list}, which is {@link #concat} but keeps the type of this list. */
  public final L paste(Object list) {
    Location call = CallSite.here();
    Passed right = Passed.of(list, call, 0);
    return sort()
        .wrap(
            (locals, use) ->
                new Expression.Paste(call, toSyntax(locals, call), right.toSyntax(locals)));
  }

  /** {@code !listremove(this, list)}: the elements that are not in {@code list}. */
  public final L without(Object list) {
    return sort().wrap(Nodes.method(Operator.LISTREMOVE, this, list));
  }

  /** {@code !interleave(this, separator)}, for strings and numbers. */
  public final Str join(Object separator) {
    return new Str(Nodes.method(Operator.INTERLEAVE, this, separator));
  }

  /** {@code !listflatten(this)}, which removes one level of nesting. */
  public final AnyList flatten() {
    return new AnyList(Nodes.method(Operator.LISTFLATTEN, this));
  }

  @Override
  final ExprType<L> sort() {
    return element.list();
  }

  private <R extends Expr> R mapped(@Nullable String variable, Function<E, Element<R>> body) {
    Require.nonNull(body, "the lambda");
    // The type of the result is known only once the lambda has run.
    List<Element<R>> result = new ArrayList<>(1);
    Node node =
        LambdaNode.of(
            Kind.FOREACH,
            this,
            element,
            variable,
            each -> {
              result.add(body.apply(each));
              return result.get(0);
            });
    return ExprType.listOf(Require.nonNull(result.get(0), "the lambda's result")).wrap(node);
  }

  private Node selection(Span span, boolean trailingComma) {
    Location call = span.location;
    return (locals, use) ->
        new Expression.ListSelection(
            call, toSyntax(locals, call), span.toSyntax(locals), trailingComma);
  }
}
