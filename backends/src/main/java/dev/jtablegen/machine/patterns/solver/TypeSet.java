package dev.jtablegen.machine.patterns.solver;

import java.util.Arrays;

/** An immutable set of value types, as one bit for each type of a {@link TypeSets}. */
final class TypeSet {
  private final long[] words;
  final int size;

  /** The index of the lowest member, or -1. */
  final int first;

  /** Takes over the array. */
  TypeSet(long[] words) {
    this.words = words;
    int count = 0;
    for (long word : words) {
      count += Long.bitCount(word);
    }
    size = count;
    first = next(0);
  }

  boolean contains(int type) {
    return (words[type >> 6] >>> type & 1) != 0;
  }

  /** The lowest member that is not below {@code from}, or -1. */
  int next(int from) {
    for (int i = from >> 6; i < words.length; i++) {
      long rest = i == from >> 6 ? words[i] & -1L << from : words[i];
      if (rest != 0) {
        return (i << 6) + Long.numberOfTrailingZeros(rest);
      }
    }
    return -1;
  }

  /** The common members. It is this very set if that loses none, and seldom a new one. */
  TypeSet and(TypeSet other) {
    if (this == other || (size == 1 && other.contains(first))) {
      return this;
    }
    long lost = 0;
    long lostByOther = 0;
    for (int i = 0; i < words.length; i++) {
      lost |= words[i] & ~other.words[i];
      lostByOther |= other.words[i] & ~words[i];
    }
    if (lost == 0 || lostByOther == 0) {
      return lost == 0 ? this : other;
    }
    long[] common = new long[words.length];
    for (int i = 0; i < words.length; i++) {
      common[i] = words[i] & other.words[i];
    }
    return new TypeSet(common);
  }

  void addTo(long[] union) {
    for (int i = 0; i < words.length; i++) {
      union[i] |= words[i];
    }
  }

  boolean hasSameMembers(TypeSet other) {
    return Arrays.equals(words, other.words);
  }
}
