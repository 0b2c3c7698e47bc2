package dev.jtablegen.eval.terms;

import dev.jtablegen.model.TextOutput;
import dev.jtablegen.model.Type;
import dev.jtablegen.model.Value;
import org.jspecify.annotations.Nullable;

/** A known int. */
public final class IntTerm extends Term implements Value.Int {
  private static final IntTerm[] SMALL = new IntTerm[1025];

  static {
    for (int i = 0; i < SMALL.length; i++) {
      SMALL[i] = new IntTerm(i);
    }
  }

  public final long value;

  private IntTerm(long value) {
    super(TermType.INT, 0);
    this.value = value;
  }

  public static IntTerm of(long value) {
    return value >= 0 && value < SMALL.length ? SMALL[(int) value] : new IntTerm(value);
  }

  public static IntTerm of(boolean truth) {
    return SMALL[truth ? 1 : 0];
  }

  /** Whether the value fits in so many bits, as an unsigned or as a signed number. */
  boolean fits(int width) {
    return width >= Long.SIZE || value >> width == 0 || (width > 0 && value >> (width - 1) == -1);
  }

  @Override
  public boolean isNumber() {
    return true;
  }

  @Override
  public long number() {
    return value;
  }

  @Override
  public Term bit(int index) {
    return BitTerm.of(index < Long.SIZE && (value >> index & 1) != 0);
  }

  @Override
  public @Nullable Term convertTo(TermType target) {
    if (target.kind == Type.Kind.BIT) {
      return value == 0 || value == 1 ? BitTerm.of(value == 1) : null;
    }
    if (target.kind == Type.Kind.BITS) {
      return fits(target.width) ? BitsTerm.of(value, target.width) : null;
    }
    return target.kind == Type.Kind.INT ? this : null;
  }

  @Override
  public long value() {
    return value;
  }

  @Override
  public void printTo(TextOutput out) {
    out.append(value);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof IntTerm that && value == that.value;
  }

  @Override
  public int hashCode() {
    return Long.hashCode(value);
  }
}
