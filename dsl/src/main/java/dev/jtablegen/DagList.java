package dev.jtablegen;

/** An expression of type {@code list<dag>}. */
public class DagList extends ListExpr<Dag, DagList> {
  DagList(Term term) {
    super(term, Sort.DAG);
  }
}
