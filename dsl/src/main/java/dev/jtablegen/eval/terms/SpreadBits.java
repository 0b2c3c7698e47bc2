package dev.jtablegen.eval.terms;

/** All the bits of one term that is not known yet, such as a parameter. */
final class SpreadBits extends BitsTerm {
  final Term source;

  SpreadBits(Term source, int width) {
    super(width, source.summary, (long) width * source.weight);
    this.source = source;
  }

  @Override
  Term at(int index) {
    return new BitOfTerm(source, index);
  }

  @Override
  public Term substitute(Pass pass) {
    Term next = BitOfTerm.checked(source, pass.visit(source));
    if (next.is(source)) {
      return this;
    }
    if (next instanceof IntTerm number) {
      return of(number.value, type.width);
    }
    boolean mayBeUnset = next instanceof UnsetTerm || next instanceof MixedBits;
    if (pass.keepsUnsetBits && mayBeUnset) {
      Term[] bits = bitsOf(next, type.width);
      for (int i = 0; i < bits.length; i++) {
        bits[i] = bits[i] instanceof UnsetTerm ? at(i) : bits[i];
      }
      return of(bits);
    }
    return next instanceof BitsTerm && next.type.width == type.width
        ? next
        : spread(next, type.width);
  }
}
