package dev.jtablegen;

import dev.jtablegen.syntax.Operator;

/** An expression of type {@code bit}. */
public class Bit extends Num implements Typed<Bit>, Element<BitList> {
  Bit(Term term) {
    super(term);
  }

  /** {@code !and(this, other)}. */
  public final Bit and(Bit other) {
    return new Bit(Terms.method(Operator.AND, this, other));
  }

  /** {@code !or(this, other)}. */
  public final Bit or(Bit other) {
    return new Bit(Terms.method(Operator.OR, this, other));
  }

  /** {@code !xor(this, other)}. */
  public final Bit xor(Bit other) {
    return new Bit(Terms.method(Operator.XOR, this, other));
  }

  @Override
  final Sort<Bit> sort() {
    return Sort.BIT;
  }
}
