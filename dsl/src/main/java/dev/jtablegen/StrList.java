package dev.jtablegen;

import dev.jtablegen.scoping.Node;

/** An expression of type {@code list<string>}. */
public class StrList extends ListExpr<Str, StrList> {
  StrList(Node node) {
    super(node, ExprType.STR);
  }
}
