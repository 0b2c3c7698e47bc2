package dev.jtablegen;

/** An expression of type {@code list<bit>}. */
public class BitList extends ListExpr<Bit, BitList> {
  BitList(Term term) {
    super(term, Sort.BIT);
  }
}
