package dev.jtablegen.eval.terms;

import dev.jtablegen.eval.operators.Cond;
import dev.jtablegen.eval.operators.Fold;
import dev.jtablegen.model.TextOutput;
import dev.jtablegen.model.Type;
import dev.jtablegen.model.Value;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A row of bits, lowest first. Its subclasses are three ways to store one, and a pass must make the
 * same row of each. That row shows in the output, so it is the one that llvm-tblgen prints:
 *
 * <ul>
 *   <li>It is as wide as before, and no bit depends on its neighbours.
 *   <li>A bit that was taken from a term is the same bit of what that term has become.
 *   <li>In a def's last pass no bit turns into {@code ?}. It goes on naming the unset field, which
 *       is how an encoding names its operands.
 *   <li>A number that is too large for the bits it stands for is an error, and is never cut.
 * </ul>
 */
public abstract sealed class BitsTerm extends Term implements Value.Bits
    permits PackedBits, SpreadBits, MixedBits {
  BitsTerm(int width, long summary, long weight) {
    super(TermType.bits(width), summary, weight);
  }

  public static BitsTerm of(long value, int width) {
    return width <= Long.SIZE
        ? PackedBits.pack(value, width)
        : of(bitsOf(IntTerm.of(value), width));
  }

  /** Takes over the array. */
  public static BitsTerm of(Term[] bits) {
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
    return packs ? PackedBits.pack(packed, bits.length) : new MixedBits(bits, summary);
  }

  /** The lowest bits of any numeric term, one by one. */
  public static BitsTerm spread(Term source, int width) {
    boolean isOpaque =
        !source.isResolved() && source.type.kind != Type.Kind.BIT && !(source instanceof BitsTerm);
    return isOpaque && width > 0 ? new SpreadBits(source, width) : of(bitsOf(source, width));
  }

  public static Term[] bitsOf(Term source, int width) {
    Term[] bits = new Term[width];
    for (int i = 0; i < width; i++) {
      bits[i] = source.bit(i);
    }
    return bits;
  }

  /** A bit whose index is within the width. */
  abstract Term at(int index);

  @Override
  public final Term bit(int index) {
    return index < type.width ? at(index) : new BitOfTerm(this, index);
  }

  @Override
  public List<Term> parts() {
    return Arrays.asList(bitsOf(this, type.width));
  }

  /** The unsigned value of bits that are all known. */
  public final BigInteger magnitude() {
    byte[] bytes = new byte[type.width / Byte.SIZE + 1];
    for (int i = 0; i < type.width; i++) {
      bytes[bytes.length - 1 - i / Byte.SIZE] |= (byte) (at(i).number() << i % Byte.SIZE);
    }
    return new BigInteger(bytes);
  }

  @Override
  public final @Nullable Term convertTo(TermType target) {
    if (target.kind == Type.Kind.BIT) {
      return type.width == 1 ? at(0) : null;
    }
    if (target.kind == Type.Kind.INT) {
      return fitsLong() ? IntTerm.of(number()) : null;
    }
    return type.isA(target) ? this : null;
  }

  @Override
  public final int width() {
    return type.width;
  }

  @Override
  public final void printTo(TextOutput out) {
    out.append('{').append(' ');
    for (int i = type.width - 1; i >= 0; i--) {
      printBit(i, out);
      if (i > 0) {
        out.append(',').append(' ');
      }
    }
    out.append(' ').append('}');
  }

  void printBit(int index, TextOutput out) {
    at(index).printTo(out);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof BitsTerm that && parts().equals(that.parts());
  }

  @Override
  public int hashCode() {
    return parts().hashCode();
  }
}
