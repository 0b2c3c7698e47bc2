package dev.jtablegen;

import dev.jtablegen.scoping.Node;

/** An expression of type {@code bits<n>}. */
public class Bits extends Num implements Typed<Bits>, Element<BitsList> {
  Bits(Node node) {
    super(node);
  }

  @Override
  final ExprType<Bits> sort() {
    return ExprType.BITS;
  }
}
