package dev.jtablegen.generate.codec.steps;

import dev.jtablegen.generate.codec.words.WordCode;
import dev.jtablegen.machine.encoding.BitPattern;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The bits of a word that a decoder looks at first, all at once, and the patterns that each value
 * of them leaves.
 *
 * <p>The end of a walk down a tree is a jump that the processor cannot guess, so most words should
 * need no walk. Bits are taken greedily from anywhere in the word, to leave a random instruction
 * the fewest rivals. That favours patterns that fix few bits, which an ISA gives to what is common.
 */
final class FirstLook {
  /** The table then takes 32 KB. */
  private static final int MAX_BITS = 12;

  /** A small target gets a small table. */
  private static final int CELLS_PER_PATTERN = 16;

  private final long[] masks;
  private final long[] values;
  private long chosen;

  /** It chooses no bit where a word is longer than a {@code long}. */
  FirstLook(List<BitPattern> patterns, int wordBits) {
    masks = patterns.stream().mapToLong(it -> it.mask().longValue()).toArray();
    values = patterns.stream().mapToLong(it -> it.value().longValue()).toArray();
    List<int[]> cells = List.of(IntStream.range(0, masks.length).toArray());
    int most = Math.min(1 << MAX_BITS, CELLS_PER_PATTERN * masks.length);
    while (wordBits <= Long.SIZE && 2 << Long.bitCount(chosen) <= most) {
      long bit = bestBit(cells, wordBits);
      if (bit == 0) {
        break;
      }
      chosen |= bit;
      cells = split(cells, bit);
      cells.removeIf(cell -> cell.length < 2);
    }
  }

  /** By {@link #index}: the positions of the patterns that such a word may match, ascending. */
  List<int[]> cells() {
    List<int[]> cells = List.of(IntStream.range(0, masks.length).toArray());
    for (long rest = chosen; rest != 0; rest ^= Long.highestOneBit(rest)) {
      cells = split(cells, Long.highestOneBit(rest));
    }
    return cells;
  }

  /** An expression that packs the chosen bits of a variable, in their order. */
  String index(String word) {
    List<String> terms = new ArrayList<>();
    for (long rest = chosen; rest != 0; ) {
      long run = rest & ~(rest + Long.lowestOneBit(rest));
      int shift = Long.numberOfTrailingZeros(run) - Long.bitCount(chosen ^ rest);
      terms.add(WordCode.shifted(word, -shift) + " & " + WordCode.hex(run >>> shift));
      rest ^= run;
    }
    return terms.isEmpty() ? "0" : "(int) (" + String.join(" | ", terms) + ")";
  }

  private List<int[]> split(List<int[]> cells, long bit) {
    List<int[]> halves = new ArrayList<>();
    for (int[] cell : cells) {
      halves.add(matching(cell, bit, 0));
      halves.add(matching(cell, bit, bit));
    }
    return halves;
  }

  private int[] matching(int[] cell, long bit, long value) {
    int[] kept = new int[cell.length];
    int count = 0;
    for (int pattern : cell) {
      if ((masks[pattern] & bit & (values[pattern] ^ value)) == 0) {
        kept[count++] = pattern;
      }
    }
    return Arrays.copyOf(kept, count);
  }

  /** The bit that tells the most, or 0 if none tells anything. */
  private long bestBit(List<int[]> cells, int wordBits) {
    double[] shares = new double[masks.length];
    for (int pattern = 0; pattern < masks.length; pattern++) {
      shares[pattern] = Math.scalb(1.0, -Long.bitCount(masks[pattern] & ~chosen));
    }
    long best = 0;
    double most = 0;
    for (int position = 0; position < wordBits; position++) {
      long bit = 1L << position;
      double gain = 0;
      for (int i = 0; (chosen & bit) == 0 && i < cells.size(); i++) {
        gain += gain(cells.get(i), bit, shares);
      }
      if (gain > most) {
        best = bit;
        most = gain;
      }
    }
    return best;
  }

  /**
   * What a bit takes off the logarithm of the number of candidates, over the words of a cell.
   *
   * @param shares by pattern: how much of a cell's words it matches
   */
  private double gain(int[] cell, long bit, double[] shares) {
    double gain = 0;
    for (int side = 0; side < 2; side++) {
      int count = 0;
      double share = 0;
      for (int pattern : cell) {
        long fixed = masks[pattern] & bit;
        if ((fixed & (values[pattern] ^ -side)) == 0) {
          count++;
          share += fixed == 0 ? shares[pattern] : 2 * shares[pattern];
        }
      }
      if (count > 0 && count < cell.length) {
        gain += share * StrictMath.log((double) cell.length / count);
      }
    }
    return gain;
  }
}
