package dev.jtablegen.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import org.apache.commons.io.file.PathUtils;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The command line of {@code examples/benchmarks/run}. */
@Command(
    name = "examples/benchmarks/run",
    description = "Times JTableGen beside LLVM. Exits with 1 unless every goal is met.")
@SuppressWarnings("NullAway.Init")
public final class Benchmarks implements Callable<Integer> {
  private enum Section {
    ACTIONS,
    TOGETHER,
    MEMORY,
    LOOKUPS,
    REGISTERS,
    COMBINER,
    SELECTOR,
    CODEC,
    LOADING,
    PROCESSOR,
    DESCRIPTION,
    MC,
    GROWTH
  }

  @Parameters(
      index = "0",
      paramLabel = "SOURCE",
      description = "The folder that holds llvm/lib/Target.")
  private Path source;

  @Parameters(
      index = "1",
      paramLabel = "LLVM_TBLGEN",
      description = "The program, in the bin folder of an installed LLVM.")
  private Path llvmTblgen;

  @Parameters(
      index = "2..*",
      paramLabel = "SECTION",
      description = "Any of ${COMPLETION-CANDIDATES}; by default, all.")
  private List<Section> sections = List.of(Section.values());

  @Option(names = "--effort", description = "One of ${COMPLETION-CANDIDATES}.")
  private Effort effort = Effort.USUAL;

  @Option(names = "--rows", paramLabel = "REGEX", description = "Only rows whose name has a match.")
  private String rows = "";

  @Option(names = "--update-docs", description = "Measure and rewrite just docs/performance.md.")
  private boolean updateDocs;

  @Option(names = "--help", usageHelp = true, description = "Show this text.")
  boolean help;

  private final Path checkout = Path.of(System.getProperty("checkout", "")).toAbsolutePath();

  private Benchmarks() {}

  public static void main(String[] args) {
    Locale.setDefault(Locale.ROOT);
    System.exit(
        new CommandLine(new Benchmarks()).setCaseInsensitiveEnumValuesAllowed(true).execute(args));
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    if (!Files.isDirectory(source.resolve("llvm/lib/Target")) || !Files.isExecutable(llvmTblgen)) {
      System.err.println("error: SOURCE must hold llvm/lib/Target, and LLVM_TBLGEN be a program");
      return 2;
    }
    Path work = Files.createTempDirectory("jtablegen-benchmarks");
    try {
      return run(new Bench(checkout, source.toRealPath(), llvmTblgen.toRealPath(), work, effort));
    } finally {
      PathUtils.deleteDirectory(work);
    }
  }

  private int run(Bench bench) throws IOException, InterruptedException {
    // The launcher's first run builds it, and makes its class-data archive.
    bench.run(bench.jtblgen(), "--version");
    Page page = new Page(checkout.resolve("docs/performance.md"));
    TargetRaces targets = new TargetRaces(bench);
    GeneratedCode generated = new GeneratedCode(bench);
    MachineCodeRaces machineCode = new MachineCodeRaces(bench);
    boolean allMet = true;
    for (Section section : sections) {
      String name = section.name().toLowerCase(Locale.ROOT);
      if (updateDocs && page.rowsOf(name).isEmpty()) {
        continue;
      }
      System.out.printf("%n## %s%n%n", name);
      long start = System.nanoTime();
      Table table =
          new Table(
              updateDocs ? page.rowsOf(name)::containsKey : Pattern.compile(rows).asPredicate());
      switch (section) {
        case ACTIONS -> targets.eachAction(table);
        case TOGETHER -> targets.allActions(table);
        case MEMORY -> targets.memory(table);
        case LOOKUPS -> generated.lookups(table);
        case REGISTERS -> generated.registers(table);
        case COMBINER -> new RuleRaces(bench).combiner(table);
        case SELECTOR -> new RuleRaces(bench).selector(table);
        case CODEC -> machineCode.measure(table);
        case LOADING -> generated.firstUse(table, machineCode);
        case PROCESSOR -> new JavaDescriptions(bench).processor(table);
        case DESCRIPTION -> new JavaDescriptions(bench).commandLine(table);
        case MC -> new McRuns(bench).measure(table);
        case GROWTH -> new Growth(bench).measure(table);
      }
      System.err.printf("%n(%.0f s)%n", (System.nanoTime() - start) / 1e9);
      if (updateDocs) {
        page.update(name, table.measured());
      }
      allMet &= table.allMet();
    }
    System.out.printf("%n%s%n", allMet ? "Every goal is met." : "Some goals are not met.");
    return allMet || updateDocs ? 0 : 1;
  }
}
