package dev.jtablegen.cli;

import dev.jtablegen.driver.Needs;
import dev.jtablegen.driver.Settings;
import dev.jtablegen.inspect.AvailabilityChanges;
import dev.jtablegen.inspect.RecordChanges;
import dev.jtablegen.model.RecordSet;
import dev.jtablegen.td.TdReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** {@code jtblgen diff OLD NEW}, whose exit statuses are those of diff. */
final class DiffCommand {
  static final String WORD = "diff";
  static final int TROUBLE = 2;

  private final List<Path> oldIncludes;
  private final List<Path> newIncludes;
  private final Inquiry inquiry;

  /** Takes the arguments after the word. */
  DiffCommand(Console console, List<CliArgument> arguments) {
    List<CliArgument> common = new ArrayList<>(arguments);
    oldIncludes = CliArgument.takePaths("old-include", common);
    newIncludes = CliArgument.takePaths("new-include", common);
    inquiry = new Inquiry(console, WORD, common);
    if (inquiry.words.size() != 2) {
      throw CliProblem.MISSING_FLAG.refuse(WORD, "two files");
    }
  }

  /** Returns the exit status. */
  int run() throws IOException {
    Optional<RecordSet> before = evaluate(inquiry.words.get(0), oldIncludes);
    Optional<RecordSet> after =
        before.isEmpty() ? before : evaluate(inquiry.words.get(1), newIncludes);
    if (after.isEmpty()) {
      return TROUBLE;
    }
    var lines = inquiry.answer(WORD, () -> compare(before.orElseThrow(), after.get()));
    return lines.map(found -> found.isEmpty() ? 0 : 1).orElse(TROUBLE);
  }

  private static List<String> compare(RecordSet before, RecordSet after) {
    List<String> records = RecordChanges.between(before, after);
    if (records.isEmpty()) {
      return records;
    }
    List<String> availability = AvailabilityChanges.between(before, after);
    List<String> lines = new ArrayList<>(List.of("Records:"));
    lines.addAll(records);
    lines.add("");
    lines.add(availability.isEmpty() ? "Availability: no change" : "Availability:");
    lines.addAll(availability);
    return lines;
  }

  /** A side looks for its includes beside its own file first, so that two copies do not mix. */
  private Optional<RecordSet> evaluate(String input, List<Path> ownIncludes) throws IOException {
    Settings common = inquiry.line.settings();
    List<Path> includePath = new ArrayList<>(List.of(Path.of(input).resolveSibling("")));
    includePath.addAll(ownIncludes);
    includePath.add(TdReader.WORKING_DIRECTORY);
    includePath.addAll(common.includePath());
    Settings own =
        new Settings(
            includePath, common.macros(), common.suppressedTags(), common.limits(), common.llvm());
    return inquiry.evaluate(input, own, Needs.RECORDS);
  }
}
