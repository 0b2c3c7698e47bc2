package dev.jtablegen.eval.terms;

/**
 * Bits that are held one by one, as some are unset or unknown, or there are more than 64. {@link
 * BitsTerm} says what a pass must make of them.
 *
 * <p>Such a row is a series of slices, each taken from one term: an operand in an encoding, or a
 * single flag. A pass works a slice's term out, and deals the result to the slice's bits.
 */
final class MixedBits extends BitsTerm {
  private final Term[] bits;

  MixedBits(Term[] bits, long summary) {
    super(bits.length, summary, weightOf(bits));
    this.bits = bits;
  }

  @Override
  Term at(int index) {
    return bits[index];
  }

  /** Flags mostly turn out known, so the result is packed for as long as that lasts. */
  @Override
  public Term substitute(Pass pass) {
    Term[] unpacked = bits.length > Long.SIZE ? new Term[bits.length] : null;
    long packed = 0;
    boolean changed = false;
    for (int i = 0; i < bits.length; ) {
      Term slice = BitOfTerm.sourceOf(bits[i]);
      Term value = BitOfTerm.checked(slice, pass.visit(slice));
      do {
        Term dealt = deal(value, bits[i], pass);
        changed |= !dealt.is(bits[i]);
        if (unpacked == null && dealt instanceof BitTerm known) {
          packed |= (long) known.value << i;
        } else {
          unpacked = unpacked == null ? unpack(packed, i) : unpacked;
          unpacked[i] = dealt;
        }
      } while (++i < bits.length && BitOfTerm.sourceOf(bits[i]).is(slice));
    }
    return !changed ? this : unpacked == null ? PackedBits.pack(packed, bits.length) : of(unpacked);
  }

  /** What takes the place of a bit whose slice has become {@code value}. */
  private static Term deal(Term value, Term bit, Pass pass) {
    if (bit.summary == 0) {
      return bit;
    }
    Term share =
        bit instanceof BitOfTerm selected
            ? selected.from(value)
            : value instanceof BitTerm ? value : value.bit(0);
    return share instanceof UnsetTerm && pass.keepsUnsetBits ? bit : share;
  }

  private Term[] unpack(long packed, int count) {
    Term[] unpacked = new Term[bits.length];
    for (int i = 0; i < count; i++) {
      unpacked[i] = BitTerm.of((packed >> i & 1) != 0);
    }
    return unpacked;
  }

  @Override
  public boolean isNumber() {
    for (Term bit : bits) {
      if (!(bit instanceof BitTerm)) {
        return false;
      }
    }
    return true;
  }

  @Override
  public boolean fitsLong() {
    return isNumber() && magnitude().bitLength() <= Long.SIZE;
  }

  @Override
  public long number() {
    return magnitude().longValue();
  }

  @Override
  public boolean isTrue() {
    return magnitude().signum() != 0;
  }
}
