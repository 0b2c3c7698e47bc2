package dev.jtablegen;

/** A list of lists, or one whose type of element Java does not know. */
public class AnyList extends ListExpr<Any, AnyList> {
  AnyList(Term term) {
    super(term, Sort.ANY);
  }
}
