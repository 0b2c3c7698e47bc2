package dev.jtablegen;

import dev.jtablegen.scoping.Node;

/** A list of lists, or one whose type of element Java does not know. */
public class AnyList extends ListExpr<Any, AnyList> {
  AnyList(Node node) {
    super(node, ExprType.ANY);
  }
}
