package dev.jtablegen;

import dev.jtablegen.scoping.Node;

/** An expression of type {@code list<int>}. */
public class IntList extends ListExpr<Int, IntList> {
  IntList(Node node) {
    super(node, ExprType.INT);
  }
}
