package dev.jtablegen.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Generated Java under JMH, beside llvm-tblgen's C++. */
final class GeneratedCode {
  private static final int FIRST_USE_MILLIS = 50;

  private final Bench bench;
  private final Jmh jmh;
  private final Map<String, Path> folders = new HashMap<>();

  GeneratedCode(Bench bench) {
    this.bench = bench;
    this.jmh = Jmh.of(bench.effort());
  }

  void lookups(Table table) throws IOException {
    List<Integer> sizes =
        bench
            .effort()
            .choose(
                List.of(10), List.of(10, 1_000, 100_000), List.of(10, 100, 1_000, 10_000, 100_000));
    List<Scenario> scenarios = new ArrayList<>();
    for (TableScenarios.Sort sort : TableScenarios.Sort.values()) {
      sizes.forEach(rows -> scenarios.add(new TableScenarios(rows).of(sort)));
    }
    scenarios.add(IntrinsicScenario.of(bench.llvmPrefix()));
    race(table, scenarios);
  }

  void registers(Table table) {
    List<String> targets =
        bench
            .effort()
            .choose(
                List.of("MSP430"),
                List.of("X86", "AMDGPU"),
                List.of("X86", "ARM", "AArch64", "RISCV", "AMDGPU"));
    race(table, targets.stream().map(this::registersOf).toList());
  }

  void firstUse(Table table, MachineCodeRaces machineCode) throws IOException {
    int rows = bench.effort().choose(10, 100_000, 100_000);
    table.head("Generated class", "First use");
    for (Scenario scenario :
        List.of(
            new TableScenarios(rows).of(TableScenarios.Sort.INT),
            new TableScenarios(rows).of(TableScenarios.Sort.STRING),
            IntrinsicScenario.of(bench.llvmPrefix()),
            registersOf(bench.effort().choose("MSP430", "AMDGPU", "AMDGPU")))) {
      table.add(scenario.name(), () -> firstUse(withJava(scenario)));
    }
    table.add("AArch64 decoder", () -> firstUse(machineCode.aarch64()));
  }

  private Table.Row firstUse(Path classes) throws IOException, InterruptedException {
    List<?> command = List.of(Bench.jdk("java"), "-cp", classes, "probe.FirstUse");
    Bench.Trial trial = () -> new Usage(Double.parseDouble(bench.run(command).output()), 0);
    double millis = bench.inTurn(trial).get(0).seconds() * 1e3;
    return new Table.Row(
        "%.0f ms".formatted(millis),
        "under " + FIRST_USE_MILLIS + " ms",
        millis < FIRST_USE_MILLIS);
  }

  private Scenario registersOf(String target) {
    return RegisterScenario.of(new LlvmTarget(bench.source(), target));
  }

  private void race(Table table, List<Scenario> scenarios) {
    table.head("Query", "C++", "Java", "Ratio", "Allocated");
    for (Scenario scenario : scenarios) {
      for (Scenario.Query query : scenario.queries()) {
        table.add(scenario.name() + ", " + query.name(), () -> race(scenario, query));
      }
    }
  }

  private Table.Row race(Scenario scenario, Scenario.Query query) throws Exception {
    int number = scenario.queries().indexOf(query);
    Path keys = withJava(scenario).resolve("Query" + number);
    List<String> choices = query.keys().of(ProbeBenchmark.classesBeside(keys));
    Files.write(
        keys,
        new Random(2).ints(ProbeBenchmark.KEYS, 0, choices.size()).mapToObj(choices::get).toList());
    String[] cpp = bench.run(cppProgram(scenario), number, keys).output().split(" ", 0);
    if (ProbeBenchmark.probeFor(keys).getAsLong() != Long.parseLong(cpp[0])) {
      throw new IOException("the answers differ");
    }
    double cppNanos = Double.parseDouble(cpp[1]);
    Jmh.Score java = jmh.run(ProbeBenchmark.class, "answer", Map.of("keys", keys.toString()));
    double ratio = cppNanos / java.nanos();
    return new Table.Row(
        "%.1f ns | %.1f ns | %.2fx | %.1f B".formatted(cppNanos, java.nanos(), ratio, java.bytes()),
        "%.0fx, 0 B".formatted(query.goal()),
        ratio >= query.goal() && java.bytes() < Jmh.NO_BYTES);
  }

  /** The scenario's folder, which holds its description and its compiled Java. */
  private Path withJava(Scenario scenario) throws IOException, InterruptedException {
    Path folder = folders.get(scenario.name());
    if (folder == null) {
      folder = bench.newFolder();
      Files.writeString(folder.resolve("in.td"), scenario.td());
      bench.run(
          bench.jtblgen(), job(scenario, folder), "-lang=java", "-package=probe", "-o", folder);
      Path probe = Files.writeString(folder.resolve("probe/Probe.java"), Probes.java(scenario));
      bench.run(Bench.jdk("javac"), "-proc:none", "-cp", folder, probe);
      folders.put(scenario.name(), folder);
    }
    return folder;
  }

  private Path cppProgram(Scenario scenario) throws IOException, InterruptedException {
    Path folder = withJava(scenario);
    Path program = folder.resolve("main");
    if (!Files.exists(program)) {
      bench.run(bench.llvmTblgen(), job(scenario, folder), "-o", folder.resolve("out.inc"));
      Path main = Files.writeString(folder.resolve("main.cpp"), Probes.cpp(scenario, jmh));
      bench.compileCpp(main, program, Map.of());
    }
    return program;
  }

  private List<?> job(Scenario scenario, Path folder) {
    return List.of(
        "-I" + bench.source().resolve("llvm/include"),
        scenario.includePath().stream().map(path -> "-I" + path).toList(),
        folder.resolve("in.td"),
        scenario.action());
  }
}
