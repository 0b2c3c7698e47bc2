package dev.jtablegen.machine.sets;

import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * An immutable bit set that keeps only the words between its first and last member. The members of
 * a class are numbered close together, so most pairs of classes are told apart without a look at
 * any word.
 */
public final class IdSet {
  static final IdSet EMPTY = new IdSet(0, new long[0]);

  private final int start;
  private final int end;
  private final long[] words;
  private final int size;

  private IdSet(int start, long[] words) {
    this.start = start;
    this.end = start + words.length;
    this.words = words;
    int count = 0;
    for (long word : words) {
      count += Long.bitCount(word);
    }
    this.size = count;
  }

  public static IdSet of(BitSet ids) {
    return ofWords(0, ids.toLongArray());
  }

  /** The set of some ids, which may come in any order. */
  public static IdSet of(int... ids) {
    if (ids.length == 0) {
      return EMPTY;
    }
    int least = ids[0];
    int most = ids[0];
    for (int id : ids) {
      least = id < least ? id : least;
      most = id > most ? id : most;
    }
    int start = least >> 6;
    long[] words = new long[(most >> 6) - start + 1];
    for (int id : ids) {
      words[(id >> 6) - start] |= 1L << id;
    }
    return new IdSet(start, words);
  }

  /** Takes over an array whose first element is the word numbered {@code start}. */
  public static IdSet ofWords(int start, long[] words) {
    int from = 0;
    int to = words.length;
    while (from < to && words[from] == 0) {
      from++;
    }
    while (to > from && words[to - 1] == 0) {
      to--;
    }
    if (from == to) {
      return EMPTY;
    }
    return new IdSet(
        start + from, to - from == words.length ? words : Arrays.copyOfRange(words, from, to));
  }

  public int size() {
    return size;
  }

  public boolean contains(int id) {
    int word = id >> 6;
    return word >= start && word < end && (words[word - start] & 1L << id) != 0;
  }

  public boolean containsAll(IdSet other) {
    if (other.size > size || other.start < start || other.end > end) {
      return other.size == 0;
    }
    for (int i = 0; i < other.words.length; i++) {
      if ((other.words[i] & ~words[i + other.start - start]) != 0) {
        return false;
      }
    }
    return true;
  }

  public boolean intersects(IdSet other) {
    for (int word = Math.max(start, other.start); word < end && word < other.end; word++) {
      if ((words[word - start] & other.words[word - other.start]) != 0) {
        return true;
      }
    }
    return false;
  }

  public IdSet and(IdSet other) {
    if (!intersects(other)) {
      return EMPTY;
    } else if (other.containsAll(this)) {
      return this;
    } else if (containsAll(other)) {
      return other;
    }
    int first = Math.max(start, other.start);
    long[] shared = new long[Math.min(end, other.end) - first];
    for (int i = 0; i < shared.length; i++) {
      shared[i] = words[first + i - start] & other.words[first + i - other.start];
    }
    return ofWords(first, shared);
  }

  public IdSet or(IdSet other) {
    int first = Math.min(start, other.start);
    long[] union = new long[Math.max(end, other.end) - first];
    System.arraycopy(words, 0, union, start - first, words.length);
    for (int i = 0; i < other.words.length; i++) {
      union[other.start + i - first] |= other.words[i];
    }
    return ofWords(first, union);
  }

  /** The set with a distance added to each member. */
  public IdSet shifted(int distance) {
    int bits = distance & 63;
    long[] moved = new long[words.length + 1];
    for (int i = 0; i < words.length; i++) {
      moved[i] |= words[i] << bits;
      moved[i + 1] = bits == 0 ? 0 : words[i] >>> -bits;
    }
    return ofWords(start + (distance >> 6), moved);
  }

  public int first() {
    return start * Long.SIZE + Long.numberOfTrailingZeros(words[0]);
  }

  public int last() {
    return end * Long.SIZE - 1 - Long.numberOfLeadingZeros(words[words.length - 1]);
  }

  /** Ascending. */
  public int[] toArray() {
    int[] ids = new int[size];
    int count = 0;
    for (int i = 0; i < words.length; i++) {
      for (long rest = words[i]; rest != 0; rest &= rest - 1) {
        ids[count++] = (start + i) * Long.SIZE + Long.numberOfTrailingZeros(rest);
      }
    }
    return ids;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof IdSet that && start == that.start && Arrays.equals(words, that.words);
  }

  @Override
  public int hashCode() {
    // Arrays.hashCode folds the halves of a word, which is poor for regular patterns of bits.
    long hash = start;
    for (long word : words) {
      hash = (Long.rotateLeft(hash, 29) ^ word) * 0x9E3779B97F4A7C15L;
    }
    return Long.hashCode(hash);
  }
}
