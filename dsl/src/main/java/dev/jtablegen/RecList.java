package dev.jtablegen;

import dev.jtablegen.scoping.Node;

/** An expression of type {@code list<Class>}. */
public class RecList extends ListExpr<Rec, RecList> {
  RecList(Node node) {
    super(node, ExprType.REC);
  }
}
