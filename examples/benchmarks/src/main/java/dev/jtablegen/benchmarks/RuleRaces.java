package dev.jtablegen.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A generated combiner and selector, beside trying each rule in turn, and on larger programs. */
final class RuleRaces {
  private static final double COMBINER_GOAL = 5;
  private static final double SELECTOR_GOAL = 10;
  private static final int STEPS = 20_000;

  /** The time of a benchmark's method, on a program of some size. */
  private interface Timer {
    double nanos(String method, int steps) throws Exception;
  }

  private final Bench bench;
  private @Nullable Path selector;

  RuleRaces(Bench bench) {
    this.bench = bench;
  }

  private Jmh jmh(int usualMillis) {
    return bench.effort().choose(new Jmh(1, 50), new Jmh(4, usualMillis), new Jmh(5, 2_000));
  }

  void combiner(Table table) {
    measure(
        table,
        "matching",
        COMBINER_GOAL,
        (method, steps) -> {
          Map<String, String> parameters =
              Map.of(
                  "source",
                  "" + bench.source(),
                  "folder",
                  "" + bench.newFolder(),
                  "steps",
                  "" + steps);
          return jmh(400).run(CombinerBenchmark.class, method, parameters).nanos();
        });
  }

  void selector(Table table) {
    measure(
        table,
        "selecting",
        SELECTOR_GOAL,
        (method, steps) -> {
          Map<String, String> parameters =
              Map.of("folder", "" + compiledSelector(), "steps", "" + steps);
          return jmh(600).run(SelectorBenchmark.class, method, parameters).nanos();
        });
  }

  private static void measure(Table table, String activity, double goal, Timer timer) {
    table.head("First, against second", "First", "Second", "Ratio");
    table.add(
        activity + " at one instruction: naive, against generated",
        () -> {
          double naive = timer.nanos("naive", STEPS);
          double generated = timer.nanos("generated", STEPS);
          return new Table.Row(
              "%.0f ns | %.0f ns | %.1fx".formatted(naive, generated, naive / generated),
              "%.0fx".formatted(goal),
              naive / generated >= goal);
        });
    table.add(
        "`run()`: a program of %,d steps, against %,d".formatted(10 * STEPS, STEPS),
        () -> {
          double large = timer.nanos("wholeProgram", 10 * STEPS) / 1e6;
          double small = timer.nanos("wholeProgram", STEPS) / 1e6;
          return new Table.Row(
              "%.1f ms | %.1f ms | %.1fx".formatted(large, small, large / small),
              "%.0fx at most".formatted(Growth.GOAL),
              large / small <= Growth.GOAL);
        });
  }

  private Path compiledSelector() throws IOException, InterruptedException {
    if (selector == null) {
      Path folder = bench.newFolder();
      Path td = Files.writeString(folder.resolve("Toy.td"), RandomPatterns.description());
      List<Object> asJava = List.of("-lang=java", "-package=toy", "-o", folder);
      bench.run(bench.jtblgen(), td, "-gen-selector", asJava, "-gen-opcodes", asJava);
      Path glue = Files.writeString(folder.resolve("toy/Glue.java"), SelectorBenchmark.GLUE);
      List<Object> paths =
          List.of("-cp", System.getProperty("java.class.path"), "-sourcepath", folder);
      bench.run(Bench.jdk("javac"), "-proc:none", paths, glue);
      selector = folder;
    }
    return selector;
  }
}
