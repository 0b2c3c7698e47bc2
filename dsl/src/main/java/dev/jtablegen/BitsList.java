package dev.jtablegen;

import dev.jtablegen.scoping.Node;

/** An expression of type {@code list<bits<n>>}. */
public class BitsList extends ListExpr<Bits, BitsList> {
  BitsList(Node node) {
    super(node, ExprType.BITS);
  }
}
