package dev.jtablegen.eval.terms;

/**
 * Bits that are held one by one, as some are unset or unknown, or there are more than 64. Their
 * folding follows LLVM's algorithm; see {@link BitsTerm}.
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
    Term source = this;
    Term newSource = this;
    for (int i = 0; i < bits.length; i++) {
      Term bit = bits[i];
      Term next = bit;
      if (bit instanceof BitOfTerm selected) {
        if (!selected.source.is(source)) {
          source = selected.source;
          newSource = BitOfTerm.checked(source, pass.visit(source));
        }
        next = selected.from(newSource);
      } else if (bit.summary != 0) {
        next = pass.visit(bit);
        next = next instanceof BitTerm ? next : next.bit(0);
      }
      next = pass.keepsUnsetBits && next instanceof UnsetTerm ? bit : next;
      changed |= !next.is(bit);
      if (unpacked == null && next instanceof BitTerm known) {
        packed |= (long) known.value << i;
      } else {
        unpacked = unpacked == null ? unpack(packed, i) : unpacked;
        unpacked[i] = next;
      }
    }
    return !changed ? this : unpacked == null ? PackedBits.pack(packed, bits.length) : of(unpacked);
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
