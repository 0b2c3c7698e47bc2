package dev.jtablegen;

/** An expression of type {@code bits<n>}. */
public class Bits extends Num implements Typed<Bits>, Element<BitsList> {
  Bits(Term term) {
    super(term);
  }

  @Override
  final Sort<Bits> sort() {
    return Sort.BITS;
  }
}
