package dev.jtablegen.generate.codec.steps;

import dev.jtablegen.emit.java.GeneratedType;
import dev.jtablegen.generate.codec.words.Pool;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.IntFunction;

/**
 * The tables in which the decoder's steps look up a slice, which is a few adjacent bits of a word.
 * An entry can be any number, so each table has its own mark for a slice that stands for nothing.
 */
final class SliceTables {
  /** The most bits that a slice has as a rule. */
  private static final int USUAL_BITS = 8;

  /** The most that it has where only all of an operand's bits together say what it is. */
  private static final int MAX_BITS = 12;

  /** The most that any has once the pool {@link Pool#isCrowded}. */
  private static final int FRUGAL_BITS = 5;

  /** A table starts at an index of the pool, and has its hole where a slice stands for nothing. */
  record Table(int start, long hole) {}

  private final Pool entries = new Pool();
  private final Map<Object, Table> known = new HashMap<>();

  /** How long a slice may be. It can shrink whenever a table is added. */
  int mostBits(boolean isWhole) {
    return entries.isCrowded() ? FRUGAL_BITS : isWhole ? MAX_BITS : USUAL_BITS;
  }

  /** The table of one entry, which is 0. */
  Table zero() {
    return of(List.of(), 1, index -> OptionalLong.of(0));
  }

  /** The key is all that the entries depend on, as most slices are like many others. */
  Table of(List<?> key, int length, IntFunction<OptionalLong> entry) {
    return known.computeIfAbsent(key, unused -> add(length, entry));
  }

  void addTo(GeneratedType tables) {
    tables.table("ENTRIES", entries.longs()).holds("The tables of the steps, end to end.");
  }

  private Table add(int length, IntFunction<OptionalLong> entry) {
    List<OptionalLong> found = new ArrayList<>(length);
    for (int index = 0; index < length; index++) {
      found.add(entry.apply(index));
    }
    Set<OptionalLong> taken = new HashSet<>(found);
    long hole = -1;
    while (taken.contains(OptionalLong.of(hole))) {
      hole--;
    }
    List<Long> table = new ArrayList<>(length);
    for (OptionalLong each : found) {
      table.add(each.orElse(hole));
    }
    return new Table(entries.startOf(table), hole);
  }
}
