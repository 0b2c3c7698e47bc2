package dev.jtablegen;

/** An expression of type {@code list<int>}. */
public class IntList extends ListExpr<Int, IntList> {
  IntList(Term term) {
    super(term, Sort.INT);
  }
}
