package dev.jtablegen.benchmarks;

import java.io.IOException;
import java.util.Map;
import org.openjdk.jmh.runner.RunnerException;

/** A generated combiner beside a matcher that tries each rule in turn, and on larger programs. */
final class CombinerRaces {
  private static final double MATCHING_GOAL = 5;
  private static final int STEPS = 20_000;

  private final Bench bench;
  private final Jmh jmh;

  CombinerRaces(Bench bench) {
    this.bench = bench;
    this.jmh = bench.effort().choose(new Jmh(1, 50), new Jmh(4, 400), new Jmh(5, 2_000));
  }

  void measure(Table table) {
    table.head("First, against second", "First", "Second", "Ratio");
    table.add(
        "matching at one instruction: naive, against generated",
        () -> {
          double naive = nanos("naive", STEPS);
          double generated = nanos("generated", STEPS);
          return new Table.Row(
              "%.0f ns | %.0f ns | %.1fx".formatted(naive, generated, naive / generated),
              "%.0fx".formatted(MATCHING_GOAL),
              naive / generated >= MATCHING_GOAL);
        });
    table.add(
        "`run()`: a program of %,d steps, against %,d".formatted(10 * STEPS, STEPS),
        () -> {
          double large = nanos("toFixedPoint", 10 * STEPS) / 1e6;
          double small = nanos("toFixedPoint", STEPS) / 1e6;
          return new Table.Row(
              "%.1f ms | %.1f ms | %.1fx".formatted(large, small, large / small),
              "%.0fx at most".formatted(Growth.GOAL),
              large / small <= Growth.GOAL);
        });
  }

  private double nanos(String method, int steps) throws IOException, RunnerException {
    Map<String, String> parameters =
        Map.of(
            "source", "" + bench.source(), "folder", "" + bench.newFolder(), "steps", "" + steps);
    return jmh.run(CombinerBenchmark.class, method, parameters).nanos();
  }
}
