package dev.jtablegen;

import dev.jtablegen.scoping.Node;
import dev.jtablegen.syntax.Expression.Traversal.Kind;
import dev.jtablegen.syntax.Operator;
import java.util.function.Function;

/**
 * An expression of type {@code dag}; {@link Rec#of} makes one. A {@code key} is the index of an
 * argument, or its name without the {@code $}.
 */
public class Dag extends Expr implements Typed<Dag>, Element<DagList> {
  Dag(Node node) {
    super(node);
  }

  /** {@code !con(this, a, b)}: the arguments of dags that have the same operator. */
  public final Dag concat(Dag... others) {
    return new Dag(Nodes.method(Operator.CON, this, (Object[]) others));
  }

  /** {@code !size(this)}: the number of arguments. */
  public final Int size() {
    return new Int(Nodes.method(Operator.SIZE, this));
  }

  /** {@code !empty(this)}. */
  public final Bit isEmpty() {
    return new Bit(Nodes.method(Operator.EMPTY, this));
  }

  /** {@code !getdagop(this)}. */
  public final Rec operator() {
    return new Rec(Nodes.method(Operator.GETDAGOP, this));
  }

  /** {@code !getdagop<type>(this)}. */
  public final Rec operator(TdType<Rec> type) {
    Require.nonNull(type, "the type");
    return new Rec(Nodes.typedMethod(Operator.GETDAGOP, type, this));
  }

  /** {@code !getdagopname(this)}: unset if the operator has no name. */
  public final Str operatorName() {
    return new Str(Nodes.method(Operator.GETDAGOPNAME, this));
  }

  /** {@code !getdagarg<type>(this, key)}. */
  public final <T extends Expr> T arg(TdType<T> type, Object key) {
    Require.nonNull(type, "the type");
    return type.sort().wrap(Nodes.typedMethod(Operator.GETDAGARG, type, this, key));
  }

  /** {@code !getdagname(this, index)}. */
  public final Str argName(Object index) {
    return new Str(Nodes.method(Operator.GETDAGNAME, this, index));
  }

  /** {@code !setdagop(this, operator)}. */
  public final Dag withOperator(Rec operator) {
    return new Dag(Nodes.method(Operator.SETDAGOP, this, operator));
  }

  /** {@code !setdagopname(this, name)}. */
  public final Dag withOperatorName(Object name) {
    return new Dag(Nodes.method(Operator.SETDAGOPNAME, this, name));
  }

  /** {@code !setdagarg(this, key, value)}. */
  public final Dag withArg(Object key, Object value) {
    return new Dag(Nodes.method(Operator.SETDAGARG, this, key, value));
  }

  /** {@code !setdagname(this, key, name)}. */
  public final Dag withArgName(Object key, Object name) {
    return new Dag(Nodes.method(Operator.SETDAGNAME, this, key, name));
  }

  /** {@code !foreach(x, this, body)}, over the operator and every leaf. */
  public final Dag map(Function<Any, Expr> body) {
    return new Dag(LambdaNode.of(Kind.FOREACH, this, ExprType.ANY, null, body));
  }

  /** As {@link #map(Function)}, with the name that the variable has in printed records. */
  public final Dag map(String variable, Function<Any, Expr> body) {
    return new Dag(LambdaNode.of(Kind.FOREACH, this, ExprType.ANY, variable, body));
  }

  @Override
  final ExprType<Dag> sort() {
    return ExprType.DAG;
  }
}
