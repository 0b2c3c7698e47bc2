package dev.jtablegen.benchmarks;

import java.util.List;
import java.util.function.ToDoubleFunction;

/** Wall time and peak resident memory. */
record Usage(double seconds, double megabytes) {
  static Usage median(List<Usage> runs) {
    return new Usage(median(runs, Usage::seconds), median(runs, Usage::megabytes));
  }

  private static double median(List<Usage> runs, ToDoubleFunction<Usage> figure) {
    double[] sorted = runs.stream().mapToDouble(figure).sorted().toArray();
    return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
  }
}
