package dev.jtablegen.benchmarks.lookups;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Generates each lookup with both tools, checks that their answers agree, and times them. */
public final class LookupRace {
  private static final List<String> SORTS = List.of("int", "dense", "enum", "compound", "string");
  private static final List<Integer> SIZES = List.of(10, 100, 1_000, 10_000, 100_000);
  private static final int COLD_RUNS = 5;
  private static final Path JDK = Path.of(System.getProperty("java.home"), "bin");

  private final Path jtblgen;
  private final Path llvm;
  private final Path folder;
  private final Scenario scenario;

  private LookupRace(Path jtblgen, Path llvm, Path work, Scenario scenario) throws IOException {
    this.jtblgen = jtblgen;
    this.llvm = llvm;
    this.folder = Files.createTempDirectory(Files.createDirectories(work), "lookup");
    this.scenario = scenario;
  }

  /** Prints a Markdown table. */
  public static void main(String[] args) throws Exception {
    if (args.length < 3) {
      System.err.println("usage: JTBLGEN LLVM_PREFIX WORK_FOLDER [REGEX for the first column]");
      System.exit(2);
    }
    Path jtblgen = Path.of(args[0]).toAbsolutePath();
    Path llvm = Path.of(args[1]).toAbsolutePath();
    List<Scenario> scenarios = new ArrayList<>();
    SORTS.forEach(
        sort -> SIZES.forEach(rows -> scenarios.add(new TableScenarios(rows).named(sort))));
    scenarios.add(IntrinsicScenario.of(llvm));
    Pattern wanted = Pattern.compile(args.length > 3 ? args[3] : "");
    System.out.println(
        "| Lookup | Keys | C++ ns | Java ns | Ratio | Bytes allocated | First use ms |");
    System.out.println("|---|---|--:|--:|--:|--:|--:|");
    for (Scenario scenario : scenarios) {
      if (wanted.matcher(scenario.name()).find()) {
        LookupRace race =
            new LookupRace(jtblgen, llvm, Path.of(args[2]).toAbsolutePath(), scenario);
        race.build();
        race.measure("hits", scenario.hits());
        race.measure("misses", scenario.misses());
      }
    }
  }

  private void build() throws IOException, InterruptedException {
    Files.writeString(folder.resolve("in.td"), scenario.td());
    String include = "-I" + llvm.resolve("include");
    run(jtblgen, include, "in.td", scenario.action(), "-lang=java", "-package=probe", "-o", ".");
    Files.writeString(folder.resolve("probe/Probe.java"), Probes.java(scenario));
    run(JDK.resolve("javac"), "-proc:none", "-cp", ".", "probe/Probe.java");

    run(llvm.resolve("bin/llvm-tblgen"), include, "in.td", scenario.action(), "-o", "out.inc");
    Files.writeString(folder.resolve("main.cpp"), Probes.cpp(scenario));
    Path lib = llvm.resolve("lib");
    run(
        "c++",
        "-std=c++17",
        "-O2",
        "-DNDEBUG",
        include,
        "main.cpp",
        "-L" + lib,
        "-Wl,-rpath," + lib,
        "-lLLVM",
        "-omain");
  }

  private void measure(String label, List<String> choices) throws Exception {
    Path keys = folder.resolve(label);
    Files.write(
        keys,
        new Random(2)
            .ints(LookupBenchmark.KEYS, 0, choices.size())
            .mapToObj(choices::get)
            .toList());
    String[] cpp = run(folder.resolve("main"), keys).split(" ", 0);
    if (LookupBenchmark.probeFor(keys).getAsLong() != Long.parseLong(cpp[0])) {
      throw new IllegalStateException("the answers differ for " + keys);
    }
    RunResult java =
        new Runner(
                new OptionsBuilder()
                    .include(LookupBenchmark.class.getName())
                    .param("keys", keys.toString())
                    .addProfiler(GCProfiler.class)
                    .verbosity(VerboseMode.SILENT)
                    .shouldFailOnError(true)
                    .build())
            .runSingle();
    double cppNanos = Double.parseDouble(cpp[1]);
    double javaNanos = java.getPrimaryResult().getStatistics().getMin();
    System.out.printf(
        Locale.ROOT,
        "| %s | %s | %.1f | %.1f | %.1fx | %.2f | %.0f |%n",
        scenario.name(),
        label,
        cppNanos,
        javaNanos,
        cppNanos / javaNanos,
        java.getSecondaryResults().get("gc.alloc.rate.norm").getScore(),
        firstUse(choices.get(0)));
  }

  /** The median over several fresh JVMs. */
  private double firstUse(String key) throws IOException, InterruptedException {
    double[] millis = new double[COLD_RUNS];
    for (int i = 0; i < millis.length; i++) {
      millis[i] = Double.parseDouble(run(JDK.resolve("java"), "-cp", ".", "probe.Probe", key));
    }
    Arrays.sort(millis);
    return millis[COLD_RUNS / 2];
  }

  private String run(Object... command) throws IOException, InterruptedException {
    List<String> words = Stream.of(command).map(Object::toString).toList();
    Process process =
        new ProcessBuilder(words).directory(folder.toFile()).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8).strip();
    if (process.waitFor() != 0) {
      throw new IOException(String.join(" ", words) + " failed in " + folder + ":\n" + output);
    }
    return output;
  }
}
