package dev.jtablegen.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Time and memory at 1, 10 and 100 times a usual size. */
final class Growth {
  /** For ten times the input, linear growth is 10, n log n about 13, and quadratic 100. */
  static final double GOAL = 15;

  /** A smaller rise than this cannot be told from noise. */
  private static final Usage NOISE = new Usage(0.02, 8);

  private static final int SMALLEST = 4;
  private static final int USUAL_FILES = 4;

  private interface Sized {
    Bench.Trial at(int size) throws IOException;
  }

  private final Bench bench;
  private final String include;

  Growth(Bench bench) {
    this.bench = bench;
    this.include = "-I" + bench.source().resolve("llvm/include");
  }

  void measure(Table table) {
    table.head("What grows", "Usual size", "1x", "10x", "100x", "Time grows", "Memory grows");
    for (GrowthCase grown : GrowthCase.ALL) {
      table.add(
          grown.name(),
          () -> {
            new Race(List.of(include, "" + write(grown, grown.usual())), List.of(grown.action()))
                .run(bench.once());
            return row(grown.usual(), SMALLEST, size -> trial(grown, size));
          });
    }
    table.add("converted files of 100 defs", () -> row(USUAL_FILES, 1, this::conversion));
  }

  private Table.Row row(int usual, int smallest, Sized sized)
      throws IOException, InterruptedException {
    int step = bench.effort().choose(2, 10, 10);
    List<Usage> usages = new ArrayList<>();
    for (int size : List.of(smallest, usual, usual * step, usual * step * step)) {
      usages.addAll(bench.inTurn(sized.at(size)));
    }
    Usage base = usages.get(0);
    Usage ten = usages.get(2);
    Usage hundred = usages.get(3);
    double time =
        (hundred.seconds() - base.seconds())
            / Math.max(ten.seconds() - base.seconds(), NOISE.seconds());
    double memory =
        (hundred.megabytes() - base.megabytes())
            / Math.max(ten.megabytes() - base.megabytes(), NOISE.megabytes());
    return new Table.Row(
        "%,d | %s | %s | %s | %.1fx | %.1fx"
            .formatted(usual, cell(usages.get(1)), cell(ten), cell(hundred), time, memory),
        "%.0fx at most".formatted(GOAL),
        time <= GOAL && memory <= GOAL);
  }

  private static String cell(Usage usage) {
    return "%.2f s, %.0f MB".formatted(usage.seconds(), usage.megabytes());
  }

  private Path write(GrowthCase grown, int size) throws IOException {
    return Files.writeString(bench.newFolder().resolve("in.td"), grown.td().apply(size));
  }

  private Bench.Trial trial(GrowthCase grown, int size) throws IOException {
    Path input = write(grown, size);
    List<String> action = List.of(grown.action().split(" ", 0));
    List<?> java =
        grown.action().equals(GrowthCase.EVALUATE)
            ? List.of()
            : List.of(action, "-lang=java", "-package=grown", "-o", input.resolveSibling("java"));
    return () ->
        bench
            .run(
                bench.jtblgen(),
                include,
                input,
                action,
                "-o",
                input.resolveSibling("out.inc"),
                java)
            .usage();
  }

  /** The converter itself checks that the Java gives the same records. */
  private Bench.Trial conversion(int files) throws IOException {
    Path folder = bench.newFolder();
    for (int file = 0; file < files; file++) {
      Files.writeString(
          folder.resolve("Part" + file + ".td"),
          "class C%1$d<int i> : Base { int I = !add(i, %1$d); }\n".formatted(file)
              + GrowthCase.lines(100, "def X" + file + "_%1$d : C" + file + "<%1$d>;"));
    }
    Path main =
        Files.writeString(
            folder.resolve("Main.td"),
            "class Base;\n" + GrowthCase.lines(files, "include \"Part%d.td\""));
    return () ->
        bench
            .run(
                bench.jtblgen(),
                "convert",
                "-I" + folder,
                main,
                "-package=grown",
                "-o",
                bench.newFolder())
            .usage();
  }
}
