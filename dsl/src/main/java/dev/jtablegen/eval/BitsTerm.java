package dev.jtablegen.eval;

import dev.jtablegen.model.TextOutput;
import dev.jtablegen.model.Type;
import dev.jtablegen.model.Value;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A row of bits, lowest first. Up to 64 that are all known are packed into a number. */
final class BitsTerm extends Term implements Value.Bits {
  private final long packed;

  /** Empty if the bits are packed. */
  private final Term[] bits;

  private BitsTerm(int width, long packed, Term[] bits, long summary) {
    super(TermType.bits(width), summary);
    this.packed = packed;
    this.bits = bits;
  }

  static BitsTerm of(long value, int width) {
    if (width > Long.SIZE) {
      return spread(IntTerm.of(value), width);
    }
    return new BitsTerm(width, width == Long.SIZE ? value : value & ((1L << width) - 1), NONE, 0);
  }

  /** Takes over the array. */
  static BitsTerm of(Term[] bits) {
    long summary = 0;
    long packed = 0;
    boolean packs = bits.length <= Long.SIZE;
    for (int i = 0; i < bits.length; i++) {
      Term bit = bits[i];
      if (bit instanceof BitTerm known) {
        packed |= (long) known.value << i;
      } else {
        packs = false;
        // The next pass rewrites these as a bit of themselves.
        summary |= bit instanceof Cond || bit instanceof Fold ? Summary.RESTLESS : 0;
        summary |= bit.summary;
      }
    }
    return packs
        ? new BitsTerm(bits.length, packed, NONE, 0)
        : new BitsTerm(bits.length, 0, bits, summary);
  }

  /** The lowest bits of any numeric term, one by one. */
  static BitsTerm spread(Term source, int width) {
    return of(bitsOf(source, width));
  }

  static Term[] bitsOf(Term source, int width) {
    Term[] bits = new Term[width];
    for (int i = 0; i < width; i++) {
      bits[i] = source.bit(i);
    }
    return bits;
  }

  @Override
  Term substitute(Pass pass) {
    Term[] changed = null;
    Term source = this;
    Term newSource = this;
    for (int i = 0; i < bits.length; i++) {
      Term bit = bits[i];
      if (bit.summary == 0) {
        continue;
      }
      Term next;
      if (bit instanceof BitOfTerm selected) {
        if (!selected.source.is(source)) {
          source = selected.source;
          newSource = pass.visit(source);
        }
        next = selected.from(newSource);
      } else {
        next = pass.visit(bit).bit(0);
      }
      if (!next.is(bit) && !(pass.keepsUnsetBits && next instanceof UnsetTerm)) {
        changed = changed == null ? bits.clone() : changed;
        changed[i] = next;
      }
    }
    return changed == null ? this : of(changed);
  }

  @Override
  List<Term> parts() {
    return Arrays.asList(bits);
  }

  @Override
  boolean isNumber() {
    for (Term bit : bits) {
      if (!(bit instanceof BitTerm)) {
        return false;
      }
    }
    return true;
  }

  @Override
  boolean fitsLong() {
    return bits.length == 0 || (isNumber() && magnitude().bitLength() <= Long.SIZE);
  }

  @Override
  long number() {
    return bits.length == 0 ? packed : magnitude().longValue();
  }

  @Override
  boolean isTrue() {
    return bits.length == 0 ? packed != 0 : magnitude().signum() != 0;
  }

  /** The unsigned value of bits that are all known. */
  BigInteger magnitude() {
    byte[] bytes = new byte[type.width / Byte.SIZE + 1];
    for (int i = 0; i < type.width; i++) {
      bytes[bytes.length - 1 - i / Byte.SIZE] |= (byte) (bit(i).number() << i % Byte.SIZE);
    }
    return new BigInteger(bytes);
  }

  @Override
  public Term bit(int index) {
    if (index >= type.width) {
      return new BitOfTerm(this, index);
    }
    return bits.length == 0 ? BitTerm.of((packed >> index & 1) != 0) : bits[index];
  }

  @Override
  @Nullable Term convertTo(TermType target) {
    if (target.kind == Type.Kind.BIT) {
      return type.width == 1 ? bit(0) : null;
    }
    if (target.kind == Type.Kind.INT) {
      return fitsLong() ? IntTerm.of(number()) : null;
    }
    return type.isA(target) ? this : null;
  }

  @Override
  public int width() {
    return type.width;
  }

  @Override
  public void printTo(TextOutput out) {
    out.append('{').append(' ');
    for (int i = type.width - 1; i >= 0; i--) {
      bit(i).printTo(out);
      if (i > 0) {
        out.append(',').append(' ');
      }
    }
    out.append(' ').append('}');
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof BitsTerm that
        && type.width == that.type.width
        && packed == that.packed
        && Arrays.equals(bits, that.bits);
  }

  @Override
  public int hashCode() {
    return Long.hashCode(packed) + Arrays.hashCode(bits);
  }
}
