package dev.jtablegen;

import dev.jtablegen.scoping.Node;
import dev.jtablegen.syntax.Operator;

/**
 * An expression whose type Java does not know, such as {@link Td#UNSET} or an element of a list of
 * lists. {@link #asInt} and its like give it one.
 */
public class Any extends Expr implements Typed<Any>, Element<AnyList> {
  Any(Node node) {
    super(node);
  }

  /** {@code !eq(this, other)}. */
  public final Bit eq(Object other) {
    return new Bit(Nodes.method(Operator.EQ, this, other));
  }

  /** {@code !ne(this, other)}. */
  public final Bit ne(Object other) {
    return new Bit(Nodes.method(Operator.NE, this, other));
  }

  @Override
  final ExprType<Any> sort() {
    return ExprType.ANY;
  }
}
