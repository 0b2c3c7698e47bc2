package dev.jtablegen.machine.sets;

import java.util.BitSet;

/** What {@link BitSet} lacks, or offers only through a stream. */
public final class BitSets {
  private BitSets() {}

  /** The number of {@code long}s that hold some bits. */
  public static int wordsFor(int bits) {
    return (bits + Long.SIZE - 1) / Long.SIZE;
  }

  /** The fewest low bits that keep every number up to {@code largest}. */
  public static int maskFor(int largest) {
    return Integer.highestOneBit(largest | 1) * 2 - 1;
  }

  public static int[] toArray(BitSet bits) {
    int[] members = new int[bits.cardinality()];
    for (int i = 0, bit = -1; i < members.length; i++) {
      bit = bits.nextSetBit(bit + 1);
      members[i] = bit;
    }
    return members;
  }

  public static BitSet of(int[] members) {
    return addAll(new BitSet(), members);
  }

  public static BitSet addAll(BitSet bits, int[] members) {
    for (int member : members) {
      bits.set(member);
    }
    return bits;
  }
}
