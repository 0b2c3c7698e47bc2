package dev.jtablegen;

/** An expression of type {@code list<bits<n>>}. */
public class BitsList extends ListExpr<Bits, BitsList> {
  BitsList(Term term) {
    super(term, Sort.BITS);
  }
}
