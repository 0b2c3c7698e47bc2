package dev.jtablegen.machine.encoding;

import java.util.ArrayList;
import java.util.List;

/**
 * Builds a {@link DecodeTree} greedily. A branch starts from the bit that parts its patterns best,
 * and takes in the neighbours that those patterns fix too.
 */
final class TreeBuilder {
  /** A branch has at most 256 children. */
  private static final int MAX_BITS = 8;

  /** How many leaves may list each pattern, on average. */
  private static final double COPIES = 64;

  private static final DecodeTree NONE = new DecodeTree.Leaf(List.of());

  private final int words;
  private final long[][] masks;
  private final long[][] values;

  TreeBuilder(List<BitPattern> patterns) {
    int width = patterns.stream().mapToInt(it -> it.mask().bitLength()).max().orElse(0);
    words = (width + Long.SIZE - 1) / Long.SIZE;
    masks = new long[patterns.size()][words];
    values = new long[patterns.size()][words];
    for (int i = 0; i < masks.length; i++) {
      for (int word = 0; word < words; word++) {
        masks[i][word] = patterns.get(i).mask().shiftRight(word * Long.SIZE).longValue();
        values[i][word] = patterns.get(i).value().shiftRight(word * Long.SIZE).longValue();
      }
    }
  }

  DecodeTree build() {
    List<Integer> all = new ArrayList<>();
    for (int i = 0; i < masks.length; i++) {
      all.add(i);
    }
    return build(all, COPIES);
  }

  private DecodeTree build(List<Integer> patterns, double copies) {
    if (patterns.size() < 2) {
      return patterns.isEmpty() ? NONE : new DecodeTree.Leaf(patterns);
    }
    int[] fixing = new int[words * Long.SIZE];
    int[] ones = new int[fixing.length];
    for (int pattern : patterns) {
      count(masks[pattern], fixing);
      count(values[pattern], ones);
    }
    int best = -1;
    for (int bit = 0; bit < fixing.length; bit++) {
      if (parts(bit, fixing, ones) && (best < 0 || isBetter(bit, best, fixing, ones))) {
        best = bit;
      }
    }
    if (best < 0 || 2.0 * patterns.size() - fixing[best] > copies * patterns.size()) {
      return new DecodeTree.Leaf(patterns);
    }
    int low = best;
    int high = best;
    int most = Math.min(MAX_BITS, Integer.SIZE + 4 - Integer.numberOfLeadingZeros(patterns.size()));
    // Only bits that every pattern fixes are taken together, so that they add no copies.
    if (fixing[best] == patterns.size()) {
      int wordStart = best & -Long.SIZE;
      for (int bit = best + 1; bit - low < most && bit < wordStart + Long.SIZE; bit++) {
        if (fixing[bit] < patterns.size()) {
          break;
        }
        high = parts(bit, fixing, ones) ? bit : high;
      }
      for (int bit = best - 1; high - bit < most && bit >= wordStart; bit--) {
        if (fixing[bit] < patterns.size()) {
          break;
        }
        low = parts(bit, fixing, ones) ? bit : low;
      }
    }
    double growth = 2 - (double) fixing[best] / patterns.size();
    return branch(patterns, low, high - low + 1, copies / growth);
  }

  private DecodeTree branch(List<Integer> patterns, int low, int length, double copies) {
    List<List<Integer>> groups = new ArrayList<>();
    for (int i = 0; i < 1 << length; i++) {
      groups.add(new ArrayList<>());
    }
    for (Integer pattern : patterns) {
      int word = low / Long.SIZE;
      if ((masks[pattern][word] >>> low & 1) == 0) {
        groups.forEach(group -> group.add(pattern));
      } else {
        groups.get((int) (values[pattern][word] >>> low) & (groups.size() - 1)).add(pattern);
      }
    }
    List<DecodeTree> children = new ArrayList<>(groups.size());
    for (List<Integer> group : groups) {
      children.add(build(group, copies));
    }
    return new DecodeTree.Branch(low, children);
  }

  /** Whether some pattern needs a 0 at a bit and another a 1. */
  private static boolean parts(int bit, int[] fixing, int[] ones) {
    return ones[bit] > 0 && ones[bit] < fixing[bit];
  }

  /** Prefers the bit that fewer patterns leave open, and then the more even split. */
  private static boolean isBetter(int bit, int rival, int[] fixing, int[] ones) {
    return fixing[bit] != fixing[rival]
        ? fixing[bit] > fixing[rival]
        : Math.abs(2 * ones[bit] - fixing[bit]) < Math.abs(2 * ones[rival] - fixing[rival]);
  }

  private static void count(long[] bits, int[] counts) {
    for (int word = 0; word < bits.length; word++) {
      for (long rest = bits[word]; rest != 0; rest &= rest - 1) {
        counts[word * Long.SIZE + Long.numberOfTrailingZeros(rest)]++;
      }
    }
  }
}
