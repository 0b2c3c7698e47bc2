package dev.jtablegen.eval.terms;

import dev.jtablegen.model.TextOutput;
import org.jspecify.annotations.Nullable;

/** Up to 64 bits that are all known. */
final class PackedBits extends BitsTerm {
  private static final int SHARED_WIDTH = 8;

  /** Each narrow value, at its bits with a 1 above them. */
  private static final PackedBits[] SHARED = new PackedBits[2 << SHARED_WIDTH];

  static {
    for (int width = 0; width <= SHARED_WIDTH; width++) {
      for (int value = 0; value < 1 << width; value++) {
        SHARED[1 << width | value] = new PackedBits(value, width);
      }
    }
  }

  private final long value;

  private PackedBits(long value, int width) {
    super(width, 0, width);
    this.value = value;
  }

  /** Takes the lowest bits of a number. */
  static PackedBits pack(long number, int width) {
    long value = width == Long.SIZE ? number : number & ((1L << width) - 1);
    return width <= SHARED_WIDTH ? SHARED[1 << width | (int) value] : new PackedBits(value, width);
  }

  @Override
  Term at(int index) {
    return BitTerm.of((value >> index & 1) != 0);
  }

  @Override
  void printBit(int index, TextOutput out) {
    out.append((value >> index & 1) == 0 ? '0' : '1');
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
  public boolean equals(@Nullable Object other) {
    return other instanceof PackedBits that && type.width == that.type.width && value == that.value;
  }

  @Override
  public int hashCode() {
    return Long.hashCode(value);
  }
}
