package dev.jtablegen.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.openjdk.jmh.runner.RunnerException;

/** A generated combiner and selector, beside trying each rule in turn, and on larger programs. */
final class RuleRaces {
  private static final double COMBINER_GOAL = 5;
  private static final double SELECTOR_GOAL = 10;
  private static final int STEPS = 20_000;

  /** What {@link RandomPatterns} are made from. */
  private record Target(int patterns, int operations, int seed) {}

  private static final List<Target> TARGETS =
      List.of(
          new Target(1_000, 8, 1),
          new Target(1_000, 30, 2),
          new Target(5_000, 8, 3),
          new Target(100, 8, 4));

  /** The time of a benchmark's method, on a program of some size. */
  private interface Timer {
    double nanos(String method, int steps) throws Exception;
  }

  private final Bench bench;
  private final Map<Target, Path> selectors = new HashMap<>();

  RuleRaces(Bench bench) {
    this.bench = bench;
  }

  void combiner(Table table) {
    Timer timer =
        (method, steps) ->
            nanos(
                CombinerBenchmark.class,
                method,
                400,
                Map.of("source", bench.source(), "folder", bench.newFolder(), "steps", steps));
    table.head("First, against second", "First", "Second", "Ratio");
    race(table, "matching at one instruction", COMBINER_GOAL, timer);
    grow(table, "`run()` for each step", STEPS, timer);
  }

  void selector(Table table) {
    table.head("First, against second", "First", "Second", "Ratio");
    for (Target target : TARGETS) {
      String name = "%,d patterns on %d operations".formatted(target.patterns, target.operations);
      race(table, name, SELECTOR_GOAL, timerFor(target));
    }
    grow(table, "`run()` for each instruction", STEPS, timerFor(TARGETS.get(0)));
    grow(
        table,
        "RISC-V's `run()` for each step",
        STEPS / 10,
        (method, steps) ->
            nanos(RiscVSelectorBenchmark.class, method, 400, Map.of("steps", steps)));
  }

  private static void race(Table table, String name, double goal, Timer timer) {
    table.add(
        name + ": naive, against generated",
        () -> {
          double naive = timer.nanos("naive", STEPS);
          double generated = timer.nanos("generated", STEPS);
          return new Table.Row(
              figures(naive, generated), "%.0fx".formatted(goal), naive / generated >= goal);
        });
  }

  private static void grow(Table table, String name, int steps, Timer timer) {
    double goal = Growth.GOAL / 10;
    table.add(
        "%s: %,d of them, against %,d".formatted(name, 10 * steps, steps),
        () -> {
          double large = timer.nanos("wholeProgram", 10 * steps) / (10 * steps);
          double small = timer.nanos("wholeProgram", steps) / steps;
          return new Table.Row(
              figures(large, small), "%.1fx at most".formatted(goal), large / small <= goal);
        });
  }

  private static String figures(double first, double second) {
    return "%.0f ns | %.0f ns | %.1fx".formatted(first, second, first / second);
  }

  private Timer timerFor(Target target) {
    return (method, steps) ->
        nanos(
            SelectorBenchmark.class,
            method,
            600,
            Map.of(
                "folder", selectorFor(target),
                "steps", steps,
                "patterns", target.patterns,
                "operations", target.operations,
                "seed", target.seed));
  }

  private double nanos(Class<?> type, String method, int usualMillis, Map<String, ?> parameters)
      throws RunnerException {
    Map<String, String> texts = new HashMap<>();
    parameters.forEach((name, value) -> texts.put(name, value.toString()));
    Jmh jmh = bench.effort().choose(new Jmh(1, 50), new Jmh(4, usualMillis), new Jmh(5, 2_000));
    return jmh.run(type, method, texts).nanos();
  }

  /** The folder in which a target's selector has been compiled. */
  private Path selectorFor(Target target) throws IOException, InterruptedException {
    Path folder = selectors.get(target);
    if (folder == null) {
      folder = bench.newFolder();
      RandomPatterns patterns =
          new RandomPatterns(target.patterns, target.operations, target.seed, name -> 0);
      Path td = Files.writeString(folder.resolve("Toy.td"), patterns.description());
      List<Object> asJava = List.of("-lang=java", "-package=toy", "-o", folder);
      bench.run(bench.jtblgen(), td, "-gen-selector", asJava, "-gen-opcodes", asJava);
      Path glue = Files.writeString(folder.resolve("toy/Glue.java"), SelectorBenchmark.GLUE);
      List<Object> paths =
          List.of("-cp", System.getProperty("java.class.path"), "-sourcepath", folder);
      bench.run(Bench.jdk("javac"), "-proc:none", paths, glue);
      selectors.put(target, folder);
    }
    return folder;
  }
}
