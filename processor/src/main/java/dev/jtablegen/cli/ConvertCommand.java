package dev.jtablegen.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jtablegen.backend.host.Output;
import dev.jtablegen.compiler.JavaInput;
import dev.jtablegen.convert.ConvertProblem;
import dev.jtablegen.convert.Converter;
import dev.jtablegen.convert.Fingerprints;
import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.FixedLocation;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.diagnostics.Severity;
import dev.jtablegen.driver.Driver;
import dev.jtablegen.driver.Evaluation;
import dev.jtablegen.driver.Needs;
import dev.jtablegen.driver.Settings;
import dev.jtablegen.driver.StagedFiles;
import dev.jtablegen.driver.TemporaryFolder;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** {@code jtblgen convert}: turns {@code .td} into Java, and proves that it means the same. */
final class ConvertCommand {
  static final String WORD = "convert";
  private static final int MAX_ERRORS = 10;

  /** Converted Java has no loop that could fail to end, however slow the machine. */
  private static final Duration NO_TIMEOUT = Duration.ofDays(1);

  private final Console console;
  private final List<Argument> common;
  private final List<Path> only;
  private final boolean convertsAll;
  private final boolean overwrites;

  /** Takes the arguments after the word {@code convert}. */
  ConvertCommand(Console console, List<Argument> arguments) {
    this.console = console;
    common = new ArrayList<>(arguments);
    only = Argument.takePaths("only", common);
    convertsAll = common.removeIf(new Argument("all", null)::equals);
    overwrites = common.removeIf(new Argument("force", null)::equals);
  }

  /** The arguments that mean what they do for any command. */
  List<Argument> commonArguments() {
    return common;
  }

  /** Stages the sources and the path of the entry point, and says whether all went well. */
  boolean stage(CommandLine line, Driver driver, StagedFiles files) throws IOException {
    ActionFlags flags = line.actions().get(0);
    String javaPackage = flags.requirePackage(WORD);
    if (line.input().equals("-") || line.input().endsWith(".java")) {
      throw CliProblem.MISSING_FLAG.refuse(WORD, "a .td file");
    }
    Path root = Path.of(flags.output().orElseThrow());
    Settings settings = line.settings();
    Converter.Options options =
        new Converter.Options(
            Path.of(line.input()),
            settings.includePath(),
            settings.macros(),
            settings.suppressedTags(),
            settings.limits(),
            javaPackage,
            convertsAll,
            only);
    progress("Converting " + line.input());
    Optional<Converter.Result> result =
        driver
            .perform(WORD, () -> Converter.convert(options, driver.diagnostics()))
            .flatMap(converted -> converted);
    if (result.isEmpty() || !mayWrite(result.get().sources(), root, driver)) {
      return false;
    }
    Map<String, String> sources = result.get().sources();
    progress("Compiling and checking " + sources.size() + " Java files");
    check(result.get(), settings).ifPresent(driver.diagnostics()::report);
    if (driver.diagnostics().hasErrors()) {
      return false;
    }
    files.protect(line.input(), List.of());
    write(sources, files.directory(root));
    files.stream(Command.STANDARD_OUTPUT, console.out())
        .write(Output.TEXT, root.resolve(result.get().entry()) + "\n");
    return true;
  }

  @SuppressWarnings("SystemConsoleNull") // Only JDK 22 to 24 have a console without a terminal.
  private void progress(String step) {
    if (System.console() != null) {
      console.show(step + "...\n");
    }
  }

  private boolean mayWrite(Map<String, String> sources, Path root, Driver driver)
      throws IOException {
    for (Map.Entry<String, String> source : sources.entrySet()) {
      Path file = root.resolve(source.getKey());
      if (!overwrites
          && Files.isRegularFile(file)
          && !Arrays.equals(Files.readAllBytes(file), source.getValue().getBytes(UTF_8))) {
        driver.diagnostics().report(ConvertProblem.WOULD_OVERWRITE.at(Location.NOWHERE, file));
      }
    }
    return !driver.diagnostics().hasErrors();
  }

  private static void write(Map<String, String> sources, Output folder) throws IOException {
    for (Map.Entry<String, String> source : sources.entrySet()) {
      folder.write(source.getKey(), source.getValue());
    }
  }

  /** Evaluates the Java as a user would, from a folder of its own, and says what is wrong. */
  private Optional<Diagnostic> check(Converter.Result result, Settings settings)
      throws IOException {
    try (TemporaryFolder folder = new TemporaryFolder();
        StagedFiles copy = new StagedFiles(false)) {
      write(result.sources(), copy.directory(folder.path()));
      copy.commit();
      Driver checker = new Driver(settings);
      Optional<Evaluation> evaluation =
          checker.evaluate(
              JavaInput.open(folder.path().resolve(result.entry()), List.of(), NO_TIMEOUT),
              Needs.RECORDS);
      if (evaluation.isEmpty()) {
        List<Diagnostic.Note> errors =
            checker.messages().stream()
                .filter(message -> message.severity() == Severity.ERROR)
                .limit(MAX_ERRORS)
                .map(
                    error ->
                        new Diagnostic.Note(snapshot(error.location(), folder), error.message()))
                .toList();
        return Optional.of(
            ConvertProblem.CONVERSION_FAILED.at(Location.NOWHERE, "has errors").withNotes(errors));
      }
      return checker
          .perform(
              "comparison",
              () -> result.records().differenceFrom(new Fingerprints(evaluation.get().records())))
          .orElse(Optional.of("could not be compared"))
          .map(difference -> ConvertProblem.CONVERSION_FAILED.at(Location.NOWHERE, difference));
    }
  }

  /** A place that can still be shown when its file is gone. */
  private static Location snapshot(Location at, TemporaryFolder folder) {
    return new FixedLocation(
        at.file().replace(folder.path() + File.separator, ""),
        at.line(),
        at.column(),
        at.lineText());
  }
}
