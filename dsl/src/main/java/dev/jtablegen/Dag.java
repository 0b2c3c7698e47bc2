package dev.jtablegen;

import dev.jtablegen.Binder.Kind;
import dev.jtablegen.syntax.Operator;
import java.util.function.Function;

/**
 * An expression of type {@code dag}; {@link Rec#of} makes one. A {@code key} is the index of an
 * argument, or its name without the {@code $}.
 */
public class Dag extends Expr implements Typed<Dag>, Element<DagList> {
  Dag(Term term) {
    super(term);
  }

  /** {@code !con(this, a, b)}: the arguments of dags that have the same operator. */
  public final Dag concat(Dag... others) {
    return new Dag(Terms.method(Operator.CON, this, (Object[]) others));
  }

  /** {@code !size(this)}: the number of arguments. */
  public final Int size() {
    return new Int(Terms.method(Operator.SIZE, this));
  }

  /** {@code !empty(this)}. */
  public final Bit isEmpty() {
    return new Bit(Terms.method(Operator.EMPTY, this));
  }

  /** {@code !getdagop(this)}. */
  public final Rec operator() {
    return new Rec(Terms.method(Operator.GETDAGOP, this));
  }

  /** {@code !getdagop<type>(this)}. */
  public final Rec operator(TdType<Rec> type) {
    Require.nonNull(type, "the type");
    return new Rec(Terms.typedMethod(Operator.GETDAGOP, type, this));
  }

  /** {@code !getdagopname(this)}: unset if the operator has no name. */
  public final Str operatorName() {
    return new Str(Terms.method(Operator.GETDAGOPNAME, this));
  }

  /** {@code !getdagarg<type>(this, key)}. */
  public final <T extends Expr> T arg(TdType<T> type, Object key) {
    Require.nonNull(type, "the type");
    return type.sort().wrap(Terms.typedMethod(Operator.GETDAGARG, type, this, key));
  }

  /** {@code !getdagname(this, index)}. */
  public final Str argName(Object index) {
    return new Str(Terms.method(Operator.GETDAGNAME, this, index));
  }

  /** {@code !setdagop(this, operator)}. */
  public final Dag withOperator(Rec operator) {
    return new Dag(Terms.method(Operator.SETDAGOP, this, operator));
  }

  /** {@code !setdagopname(this, name)}. */
  public final Dag withOperatorName(Object name) {
    return new Dag(Terms.method(Operator.SETDAGOPNAME, this, name));
  }

  /** {@code !setdagarg(this, key, value)}. */
  public final Dag withArg(Object key, Object value) {
    return new Dag(Terms.method(Operator.SETDAGARG, this, key, value));
  }

  /** {@code !setdagname(this, key, name)}. */
  public final Dag withArgName(Object key, Object name) {
    return new Dag(Terms.method(Operator.SETDAGNAME, this, key, name));
  }

  /** {@code !foreach(x, this, body)}, over the operator and every leaf. */
  public final Dag map(Function<Any, Expr> body) {
    return new Dag(Binder.of(Kind.MAP, this, Sort.ANY, null, body));
  }

  /** As {@link #map(Function)}, with the name that the variable has in printed records. */
  public final Dag map(String variable, Function<Any, Expr> body) {
    return new Dag(Binder.of(Kind.MAP, this, Sort.ANY, variable, body));
  }

  @Override
  final Sort<Dag> sort() {
    return Sort.DAG;
  }
}
