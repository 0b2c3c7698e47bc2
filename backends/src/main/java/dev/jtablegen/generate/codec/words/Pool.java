package dev.jtablegen.generate.codec.words;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Lists of numbers end to end, where equal lists are stored once. */
public final class Pool {
  /** The steps of AMDGPU, which has the most, look in some 120,000 entries. */
  private static final int MANY = 1 << 18;

  private final Map<List<? extends Number>, Integer> starts = new HashMap<>();
  private final List<Number> all = new ArrayList<>();

  public int startOf(List<? extends Number> list) {
    Integer known = starts.putIfAbsent(list, all.size());
    if (known != null) {
      return known;
    }
    all.addAll(list);
    return all.size() - list.size();
  }

  public boolean isEmpty() {
    return all.isEmpty();
  }

  /**
   * Whether further tables should be small. Wide ones are faster and mostly shared, but where each
   * instruction has its own layout or kind, each would add thousands of entries.
   */
  public boolean isCrowded() {
    return all.size() > MANY;
  }

  public int[] ints() {
    return all.stream().mapToInt(Number::intValue).toArray();
  }

  public long[] longs() {
    return all.stream().mapToLong(Number::longValue).toArray();
  }
}
