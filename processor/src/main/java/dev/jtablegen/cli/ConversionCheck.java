package dev.jtablegen.cli;

import dev.jtablegen.compiler.JavaInput;
import dev.jtablegen.convert.ConvertProblem;
import dev.jtablegen.convert.Converter;
import dev.jtablegen.convert.Fingerprints;
import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.FixedLocation;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.diagnostics.Severity;
import dev.jtablegen.driver.Driver;
import dev.jtablegen.driver.EvaluatedInput;
import dev.jtablegen.driver.Needs;
import dev.jtablegen.driver.Settings;
import dev.jtablegen.driver.StagedFiles;
import dev.jtablegen.driver.TemporaryFolder;
import java.io.File;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Proves that converted Java means what its {@code .td} does. */
final class ConversionCheck {
  private static final int MAX_ERRORS = 10;

  /** Converted Java has no loop that could fail to end, however slow the machine. */
  private static final Duration NO_TIMEOUT = Duration.ofDays(1);

  private ConversionCheck() {}

  /** Evaluates the Java as a user would, from a folder of its own, and says what is wrong. */
  static Optional<Diagnostic> run(Converter.Result result, Settings settings) throws IOException {
    try (TemporaryFolder folder = new TemporaryFolder();
        StagedFiles copy = new StagedFiles(false)) {
      for (Map.Entry<String, String> source : result.sources().entrySet()) {
        copy.directory(folder.path()).write(source.getKey(), source.getValue());
      }
      copy.commit();
      Driver checker = new Driver(settings);
      Optional<EvaluatedInput> evaluation =
          checker.evaluate(
              JavaInput.open(folder.path().resolve(result.entry()), List.of(), NO_TIMEOUT, null),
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
