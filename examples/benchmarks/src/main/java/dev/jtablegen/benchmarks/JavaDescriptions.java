package dev.jtablegen.benchmarks;

import static java.util.stream.Collectors.joining;

import com.example.ir.Graph;
import dev.jtablegen.cli.Main;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.apache.commons.io.file.PathUtils;
import org.jspecify.annotations.NullMarked;

/** What it costs to evaluate a description in Java, inside javac and on the command line. */
final class JavaDescriptions {
  private record Compilations(double plain, double processed) {
    Table.Row row(String goal, boolean met) {
      return new Table.Row(
          "%.2f s | %.2f s | %+.2f s | %.2fx"
              .formatted(plain, processed, processed - plain, processed / plain),
          goal,
          met);
    }

    Table.Row adding(double most) {
      return row("+%s s at most".formatted(most), processed - plain <= most);
    }
  }

  /** A way to run javac. */
  private interface Compiler {
    Usage run(List<?> arguments) throws IOException, InterruptedException;
  }

  private final Bench bench;
  private final Path example;

  JavaDescriptions(Bench bench) {
    this.bench = bench;
    this.example = bench.checkout().resolve("examples/warp/src/main/java");
  }

  void processor(Table table) {
    table.head("Sources", "`javac -proc:none`", "With the processor", "Added", "Ratio");
    table.add("the example", () -> compile(example, List.of(), this::inNewProcess).adding(0.4));
    Path riscv = bench.checkout().resolve("examples/riscv/src/main/java");
    table.add("examples/riscv", () -> compile(riscv, List.of(), this::inNewProcess).adding(1.5));
    table.add(
        "examples/riscv, in a warm JVM",
        () -> {
          for (int round = bench.effort().choose(0, 10, 20); round > 0; round--) {
            new JavaDescriptions(bench.once())
                .compile(riscv, List.of(), JavaDescriptions::inThisJvm);
          }
          return compile(riscv, List.of(), JavaDescriptions::inThisJvm).adding(0.5);
        });
    LlvmTarget target =
        new LlvmTarget(bench.source(), bench.effort().choose("MSP430", "AMDGPU", "AMDGPU"));
    table.add(
        "converted " + target.name(),
        () -> {
          Path sources = bench.newFolder();
          bench.run(
              bench.jtblgen(),
              "convert",
              target.input(target.mainFile()),
              "-package=converted",
              "-o",
              sources);
          Compilations times =
              compile(
                  sources,
                  List.of("-Ajtablegen.includePath=" + searchPath(target.includePath().stream())),
                  this::inNewProcess);
          return times.row("2x at most", times.processed() / times.plain() <= 2);
        });
  }

  /** The plain compilation is also given the sources that the processor generated. */
  private Compilations compile(Path sources, List<String> options, Compiler compiler)
      throws IOException, InterruptedException {
    Path generated = bench.newFolder();
    Path processed = bench.newFolder();
    Path plain = bench.newFolder();
    // A difference of two times needs more rounds than a ratio.
    List<Usage> medians =
        bench.inTurn(
            25,
            () -> {
              PathUtils.cleanDirectory(generated);
              return javac(
                  compiler,
                  processed,
                  "-processorpath",
                  jarOf(Main.class),
                  options,
                  "-s",
                  generated,
                  javaFiles(sources));
            },
            () -> javac(compiler, plain, "-proc:none", javaFiles(sources), javaFiles(generated)));
    if (!PathUtils.directoryAndFileContentEquals(processed, plain)) {
      throw new IOException("the classes differ for " + sources);
    }
    return new Compilations(medians.get(1).seconds(), medians.get(0).seconds());
  }

  private static Usage javac(Compiler compiler, Path classes, Object... arguments)
      throws IOException, InterruptedException {
    PathUtils.cleanDirectory(classes);
    String libraries =
        searchPath(Stream.of(jarOf(Main.class), jarOf(NullMarked.class), jarOf(Graph.class)));
    return compiler.run(
        List.of("-encoding", "UTF-8", "-cp", libraries, "-d", classes, List.of(arguments)));
  }

  private Usage inNewProcess(List<?> arguments) throws IOException, InterruptedException {
    return bench.run(Bench.jdk("javac"), arguments).usage();
  }

  /** As in a build daemon. The processor is on this JVM's class path, so it stays loaded too. */
  private static Usage inThisJvm(List<?> arguments) throws IOException {
    ByteArrayOutputStream log = new ByteArrayOutputStream();
    String[] words = Bench.words(arguments).toArray(String[]::new);
    long start = System.nanoTime();
    if (ToolProvider.getSystemJavaCompiler().run(null, log, log, words) != 0) {
      throw new IOException("javac failed:\n" + log.toString(Charset.defaultCharset()));
    }
    return new Usage((System.nanoTime() - start) / 1e9, 0);
  }

  void commandLine(Table table) {
    table.head("Input and action", "jtblgen");
    table.add(
        "`Warp.java -print-records`",
        () -> {
          Path warp = example.resolve("com/example/warp/Warp.java");
          Path exported = bench.work().resolve("Warp.td");
          Path ours = bench.work().resolve("Warp.ours");
          Path theirs = bench.work().resolve("Warp.theirs");
          bench.run(bench.jtblgen(), warp, "-gen-td", "-o", exported);
          bench.run(bench.llvmTblgen(), exported, "-o", theirs);
          double seconds =
              bench
                  .inTurn(
                      () ->
                          bench
                              .run(bench.jtblgenCachingIn(bench.newFolder()), warp, "-o", ours)
                              .usage())
                  .get(0)
                  .seconds();
          if (Files.mismatch(ours, theirs) >= 0) {
            throw new IOException("llvm-tblgen makes other records of the exported " + warp);
          }
          return new Table.Row("%.2f s".formatted(seconds), "under 1 s", seconds < 1);
        });
  }

  private static List<Path> javaFiles(Path root) throws IOException {
    try (Stream<Path> files = Files.walk(root)) {
      return files.filter(file -> file.toString().endsWith(".java")).sorted().toList();
    }
  }

  private static Path jarOf(Class<?> type) {
    return Path.of(URI.create(type.getProtectionDomain().getCodeSource().getLocation().toString()));
  }

  private static String searchPath(Stream<Path> entries) {
    return entries.map(Path::toString).collect(joining(File.pathSeparator));
  }
}
