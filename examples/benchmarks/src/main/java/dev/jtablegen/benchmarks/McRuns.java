package dev.jtablegen.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** How long {@code jtblgen mc} takes to answer one line, without and with its compiled classes. */
record McRuns(Bench bench) {
  private static final String LINE = "add x10, x11, x12";
  private static final String ANSWER = "0x33 0x85 0xc5 0x00\tADD\t";

  void measure(Table table) {
    table.head("Description", "First run", "Later runs");
    Path example = bench.checkout().resolve("examples/riscv/src/main/java/com/example/riscv");
    table.add("examples/riscv", () -> row(List.of(example.resolve("RiscV.java")), 1.5));
    LlvmTarget target = new LlvmTarget(bench.source(), "RISCV");
    table.add(
        "imported RISC-V",
        () -> row(List.of(target.input(target.mainFile()), "-byte-order=little"), 4));
  }

  private Table.Row row(List<?> input, double goal) throws IOException, InterruptedException {
    Path warm = bench.newFolder();
    answer(input, warm);
    List<Usage> medians =
        bench.inTurn(() -> answer(input, bench.newFolder()), () -> answer(input, warm));
    double first = medians.get(0).seconds();
    return new Table.Row(
        "%.2f s | %.2f s".formatted(first, medians.get(1).seconds()),
        "first under %s s".formatted(goal),
        first < goal);
  }

  private Usage answer(List<?> input, Path cache) throws IOException, InterruptedException {
    List<String> withLine = List.of("sh", "-c", "echo '" + LINE + "' | \"$@\"", "sh");
    Bench.Run run = bench.run(withLine, bench.jtblgenCachingIn(cache), "mc", input);
    if (!run.output().contains(ANSWER)) {
      throw new IOException("mc answered " + run.output());
    }
    return run.usage();
  }
}
