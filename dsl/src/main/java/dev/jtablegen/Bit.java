package dev.jtablegen;

import dev.jtablegen.scoping.Node;
import dev.jtablegen.syntax.Operator;

/** An expression of type {@code bit}. */
public class Bit extends Num implements Typed<Bit>, Element<BitList> {
  Bit(Node node) {
    super(node);
  }

  /** {@code !and(this, other)}. */
  public final Bit and(Bit other) {
    return new Bit(Nodes.method(Operator.AND, this, other));
  }

  /** {@code !or(this, other)}. */
  public final Bit or(Bit other) {
    return new Bit(Nodes.method(Operator.OR, this, other));
  }

  /** {@code !xor(this, other)}. */
  public final Bit xor(Bit other) {
    return new Bit(Nodes.method(Operator.XOR, this, other));
  }

  @Override
  final ExprType<Bit> sort() {
    return ExprType.BIT;
  }
}
