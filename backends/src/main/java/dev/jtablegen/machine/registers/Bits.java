package dev.jtablegen.machine.registers;

import java.util.BitSet;

/** What {@link BitSet} lacks, or offers only through a stream. */
final class Bits {
  private Bits() {}

  /** The number of {@code long}s that hold some bits. */
  static int wordsFor(int bits) {
    return (bits + Long.SIZE - 1) / Long.SIZE;
  }

  /** The fewest low bits that keep every number up to {@code largest}. */
  static int maskFor(int largest) {
    return Integer.highestOneBit(largest | 1) * 2 - 1;
  }

  static int[] toArray(BitSet bits) {
    int[] members = new int[bits.cardinality()];
    for (int i = 0, bit = -1; i < members.length; i++) {
      bit = bits.nextSetBit(bit + 1);
      members[i] = bit;
    }
    return members;
  }

  static BitSet of(int[] members) {
    BitSet bits = new BitSet();
    for (int member : members) {
      bits.set(member);
    }
    return bits;
  }
}
