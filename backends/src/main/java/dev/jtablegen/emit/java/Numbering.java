package dev.jtablegen.emit.java;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Numbers distinct values from 0, in the order that they are first seen. */
public final class Numbering<T> {
  private final Map<T, Integer> numbers = new HashMap<>();
  private final List<T> all = new ArrayList<>();

  public int numberOf(T value) {
    Integer known = numbers.putIfAbsent(value, all.size());
    if (known != null) {
      return known;
    }
    all.add(value);
    return all.size() - 1;
  }

  public List<T> all() {
    return all;
  }
}
