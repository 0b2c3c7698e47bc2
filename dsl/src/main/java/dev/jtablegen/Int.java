package dev.jtablegen;

/** An expression of type {@code int}, which has 64 bits. */
public class Int extends Num implements Typed<Int>, Element<IntList> {
  Int(Term term) {
    super(term);
  }

  @Override
  final Sort<Int> sort() {
    return Sort.INT;
  }
}
