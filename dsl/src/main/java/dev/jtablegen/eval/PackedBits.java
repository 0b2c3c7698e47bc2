package dev.jtablegen.eval;

import dev.jtablegen.model.TextOutput;
import org.jspecify.annotations.Nullable;

/** Up to 64 bits that are all known. */
final class PackedBits extends BitsTerm {
  private final long value;

  PackedBits(long value, int width) {
    super(width, 0, width);
    this.value = width == Long.SIZE ? value : value & ((1L << width) - 1);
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
  boolean isNumber() {
    return true;
  }

  @Override
  long number() {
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
