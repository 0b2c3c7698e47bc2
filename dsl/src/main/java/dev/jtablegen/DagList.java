package dev.jtablegen;

import dev.jtablegen.scoping.Node;

/** An expression of type {@code list<dag>}. */
public class DagList extends ListExpr<Dag, DagList> {
  DagList(Node node) {
    super(node, ExprType.DAG);
  }
}
