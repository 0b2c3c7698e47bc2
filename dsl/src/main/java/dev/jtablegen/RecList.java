package dev.jtablegen;

/** An expression of type {@code list<Class>}. */
public class RecList extends ListExpr<Rec, RecList> {
  RecList(Term term) {
    super(term, Sort.REC);
  }
}
