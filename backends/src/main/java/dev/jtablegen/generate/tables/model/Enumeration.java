package dev.jtablegen.generate.tables.model;

import dev.jtablegen.model.AnyRecord;
import dev.jtablegen.model.DefRecord;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** An enum whose enumerators stand for defs. */
public final class Enumeration {
  /** One enumerator. */
  public record Entry(DefRecord def, String name, long value, int width) {}

  private final AnyRecord source;
  private final String name;
  private final UnderlyingType type;
  private final List<Entry> entries;
  private final Map<DefRecord, Integer> positions = new HashMap<>();
  private long min;
  private long max;

  Enumeration(AnyRecord source, String name, UnderlyingType type, List<Entry> entries) {
    this.type = type;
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
  public AnyRecord source() {
    return source;
  }

  public String name() {
    return name;
  }

  public UnderlyingType type() {
    return type;
  }

  /** The width of the bits that hold every value, or 0 if they are not all bits of one width. */
  public int width() {
    int width = entries.isEmpty() ? 0 : entries.get(0).width();
    return entries.stream().allMatch(entry -> entry.width() == width) ? width : 0;
  }

  public List<Entry> entries() {
    return entries;
  }

  /** The position of a def's enumerator, or -1. */
  public int positionOf(DefRecord def) {
    return positions.getOrDefault(def, -1);
  }

  Entry entryOf(DefRecord def) {
    return entries.get(positionOf(def));
  }

  public boolean fitsInt() {
    return min >= Integer.MIN_VALUE && max <= Integer.MAX_VALUE;
  }

  /** Whether 32 bits, signed or not, tell all the values apart. */
  public boolean fits32Bits() {
    // C++ would widen a negative enumerator of a wider type, but not the key that it is compared
    // to.
    if (min < 0 && type.isStated() && (type.bits() == 0 || type.bits() > Integer.SIZE)) {
      return false;
    }
    return fitsInt() || (min == 0 && max >>> 32 == 0);
  }
}
