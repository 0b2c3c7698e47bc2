package dev.jtablegen.generate.registers.java;

import dev.jtablegen.machine.registers.Enumerated;
import dev.jtablegen.machine.sets.IntSequence;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Distinct lists of numbers in one array, each directly after its length. */
final class ListPool {
  private final Map<IntSequence, Integer> starts = new HashMap<>();
  private int[] values = new int[64];
  private int size;

  /** Where the first element of a list is, once it is added if it is new. */
  int startOf(int[] list) {
    Integer known = starts.putIfAbsent(new IntSequence(list), size + 1);
    if (known != null) {
      return known;
    }
    if (size + list.length >= values.length) {
      values = Arrays.copyOf(values, 2 * (size + list.length));
    }
    values[size++] = list.length;
    System.arraycopy(list, 0, values, size, list.length);
    size += list.length;
    return size - list.length;
  }

  int startOf(List<? extends Enumerated> items) {
    return startOf(items.stream().mapToInt(Enumerated::id).toArray());
  }

  int[] toArray() {
    return Arrays.copyOf(values, size);
  }
}
