package dev.jtablegen.machine.encoding;

import java.math.BigInteger;

/**
 * The words that have certain bits fixed.
 *
 * @param mask the bits that are fixed
 * @param value what they are, with all other bits 0
 */
public record BitPattern(BigInteger mask, BigInteger value) {
  public int fixedCount() {
    return mask.bitCount();
  }

  public boolean matches(BigInteger word) {
    return word.and(mask).equals(value);
  }

  /** Whether some word matches both. */
  public boolean meets(BitPattern other) {
    return value.xor(other.value).and(mask).and(other.mask).signum() == 0;
  }

  /** Whether this fixes every bit that the other does, and more. */
  public boolean fixesMoreThan(BitPattern other) {
    return other.mask.andNot(mask).signum() == 0 && !mask.equals(other.mask);
  }

  /** The words that match both, which must {@link #meets meet}. */
  public BitPattern and(BitPattern other) {
    return new BitPattern(mask.or(other.mask), value.or(other.value));
  }

  /** This pattern with all bits outside a mask left open. */
  public BitPattern within(BigInteger bits) {
    return new BitPattern(mask.and(bits), value.and(bits));
  }

  public BitPattern shiftLeft(int bits) {
    return new BitPattern(mask.shiftLeft(bits), value.shiftLeft(bits));
  }
}
