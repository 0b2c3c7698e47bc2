package dev.jtablegen.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The command line on LLVM's own descriptions. */
final class TargetRaces {
  private static final List<String> SMALL_TO_LARGE =
      List.of("MSP430", "ARM", "AArch64", "X86", "RISCV", "AMDGPU");
  private static final List<String> LARGEST = List.of("X86", "RISCV", "AMDGPU");
  private static final Map<String, Double> GOALS_TOGETHER =
      Map.of("AArch64", 2.5, "RISCV", 4.0, "AMDGPU", 10.0);
  private static final String INTRINSIC_PREFIXES =
      "aarch64 amdgcn arm bpf dx hexagon loongarch mips nvvm ppc r600 riscv s390 spv ve wasm x86 xcore";

  private final Bench bench;
  private final Map<Race, Race.Result> results = new HashMap<>();

  TargetRaces(Bench bench) {
    this.bench = bench;
  }

  void eachAction(Table table) throws IOException {
    Map<String, Race> races = new LinkedHashMap<>();
    for (String name :
        bench
            .effort()
            .choose(List.of("MSP430"), SMALL_TO_LARGE, LlvmTarget.namesIn(bench.source()))) {
      races.putAll(racesOf(name));
    }
    for (String action : List.of("-gen-intrinsic-enums", "-gen-intrinsic-impl")) {
      races.put("Intrinsics `" + action + "`", new Race(intrinsics(), List.of(action)));
    }
    table.head("Input and action", "llvm-tblgen", "jtblgen", "Ratio");
    for (var race : races.entrySet()) {
      table.add(
          race.getKey(),
          () -> {
            Race.Result result = resultOf(race.getValue());
            double goal = result.theirs().seconds() >= 1 ? 2 : 1;
            return timeRow(result, goal);
          });
    }
  }

  void allActions(Table table) throws IOException {
    table.head("Input", "llvm-tblgen", "jtblgen", "Ratio");
    for (String name :
        bench.effort() == Effort.SMOKE
            ? List.<String>of()
            : List.of("AArch64", "RISCV", "AMDGPU")) {
      LlvmTarget target = new LlvmTarget(bench.source(), name);
      addTogether(
          table,
          name,
          new Race(target.input(target.fileWithCombiners()), target.generators()),
          GOALS_TOGETHER.getOrDefault(name, 1.0));
    }
    List<String> actions = new ArrayList<>(List.of("-gen-intrinsic-impl", "-gen-intrinsic-enums"));
    Stream.of(INTRINSIC_PREFIXES.split(" ", 0))
        .forEach(prefix -> actions.add("-gen-intrinsic-enums -intrinsic-prefix=" + prefix));
    addTogether(table, "Intrinsics", new Race(intrinsics(), actions), 3);
  }

  private void addTogether(Table table, String name, Race race, double goal) {
    table.add(
        name + ", " + race.actions().size() + " outputs", () -> timeRow(resultOf(race), goal));
  }

  /** Shows the runs of {@link #eachAction}, and makes those that it has not. */
  void memory(Table table) throws IOException {
    table.head("Input and action", "llvm-tblgen", "jtblgen");
    for (String name : bench.effort().choose(List.of("MSP430"), LARGEST, LARGEST)) {
      for (var race : racesOf(name).entrySet()) {
        table.add(
            race.getKey(),
            () -> {
              double theirs = resultOf(race.getValue()).theirs().megabytes();
              double ours = resultOf(race.getValue()).ours().megabytes();
              return new Table.Row(
                  "%.0f MB | %.0f MB".formatted(theirs, ours), "less", ours < theirs);
            });
      }
    }
  }

  /** One race for each action; of several combiners, the first stands for all. */
  private Map<String, Race> racesOf(String name) throws IOException {
    LlvmTarget target = new LlvmTarget(bench.source(), name);
    Path counting =
        Files.writeString(
            bench.work().resolve(name + "-count.td"),
            "include \"%s\"\ndump \"counted \" # !size(!instances<Instruction>());\n"
                .formatted(target.mainFile()));
    List<String> actions =
        new ArrayList<>(List.of("-null-backend", "-print-records", "-dump-json"));
    actions.addAll(target.generators());
    Map<String, Race> races = new LinkedHashMap<>();
    for (String action : actions) {
      String flag = action.split(" ", 0)[0];
      Path file =
          switch (flag) {
            case "-null-backend" -> counting;
            case "-gen-global-isel-combiner" -> target.fileWithCombiners();
            default -> target.mainFile();
          };
      races.putIfAbsent(name + " `" + flag + "`", new Race(target.input(file), List.of(action)));
    }
    return races;
  }

  private List<String> intrinsics() {
    Path include = bench.source().resolve("llvm/include");
    return List.of("-I" + include, include + "/llvm/IR/Intrinsics.td");
  }

  private Race.Result resultOf(Race race) throws IOException, InterruptedException {
    Race.Result result = results.get(race);
    if (result == null) {
      result = race.run(bench);
      results.put(race, result);
    }
    return result;
  }

  private static Table.Row timeRow(Race.Result result, double goal) {
    return new Table.Row(
        "%.2f s | %.2f s | %.2fx"
            .formatted(result.theirs().seconds(), result.ours().seconds(), result.ratio()),
        "%.1fx".formatted(goal),
        result.ratio() >= goal);
  }
}
