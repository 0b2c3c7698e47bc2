package dev.jtablegen;

import dev.jtablegen.scoping.Node;

/** An expression of type {@code list<bit>}. */
public class BitList extends ListExpr<Bit, BitList> {
  BitList(Node node) {
    super(node, ExprType.BIT);
  }
}
