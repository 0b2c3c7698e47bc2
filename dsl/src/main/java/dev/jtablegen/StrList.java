package dev.jtablegen;

/** An expression of type {@code list<string>}. */
public class StrList extends ListExpr<Str, StrList> {
  StrList(Term term) {
    super(term, Sort.STR);
  }
}
