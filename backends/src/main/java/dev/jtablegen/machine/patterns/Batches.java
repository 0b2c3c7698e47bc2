package dev.jtablegen.machine.patterns;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Spreads independent work over the cores, where there is enough of it to pay for the threads. */
public final class Batches {
  /** The number of patterns from which a second thread pays. */
  private static final int ENOUGH = 1000;

  private static final int COUNT = 64;

  private Batches() {}

  /**
   * What {@code work} makes of each run of the items, in their order.
   *
   * @param patternCount how many patterns the items hold in all
   */
  public static <T, R> List<R> map(List<T> items, int patternCount, Function<List<T>, R> work) {
    if (patternCount < ENOUGH) {
      return List.of(work.apply(items));
    }
    List<List<T>> batches = new ArrayList<>();
    int size = items.size() / COUNT + 1;
    for (int start = 0; start < items.size(); start += size) {
      batches.add(items.subList(start, Math.min(start + size, items.size())));
    }
    return batches.parallelStream().map(work).toList();
  }
}
