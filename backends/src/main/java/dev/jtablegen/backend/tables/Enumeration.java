package dev.jtablegen.backend.tables;

import dev.jtablegen.model.AnyRecord;
import dev.jtablegen.model.DefRecord;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** An enum whose enumerators stand for defs. */
final class Enumeration {
  /** One enumerator. */
  record Entry(DefRecord def, String name, long value) {}

  private final AnyRecord source;
  private final String name;
  private final List<Entry> entries;
  private final Map<DefRecord, Integer> positions = new HashMap<>();
  private long min;
  private long max;

  Enumeration(AnyRecord source, String name, List<Entry> entries) {
    this.source = source;
    this.name = name;
    this.entries = List.copyOf(entries);
    for (Entry entry : entries) {
      positions.put(entry.def(), positions.size());
      min = Math.min(min, entry.value());
      max = Math.max(max, entry.value());
    }
  }

  /** The {@code GenericEnum}, or the class that derives from {@code SearchableTable}. */
  AnyRecord source() {
    return source;
  }

  String name() {
    return name;
  }

  List<Entry> entries() {
    return entries;
  }

  /** The position of a def's enumerator, or -1. */
  int positionOf(DefRecord def) {
    return positions.getOrDefault(def, -1);
  }

  Entry entryOf(DefRecord def) {
    return entries.get(positionOf(def));
  }

  boolean fitsInt() {
    return min >= Integer.MIN_VALUE && max <= Integer.MAX_VALUE;
  }

  /** Whether 32 bits, signed or not, tell all the values apart. */
  boolean fits32Bits() {
    return fitsInt() || (min == 0 && max >>> 32 == 0);
  }
}
