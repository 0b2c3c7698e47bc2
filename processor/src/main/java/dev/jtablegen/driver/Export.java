package dev.jtablegen.driver;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jtablegen.diagnostics.FixedLocation;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.syntax.Statement;
import dev.jtablegen.td.TdPrinter;
import dev.jtablegen.td.TdText;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * An input that is written as a temporary {@code .td} file for llvm-tblgen. What that prints of the
 * file is turned back into places in the user's own source.
 *
 * @param origins where each line of the file came from
 */
record Export(File file, String input, List<Location> origins) {
  static Export write(EvaluatedInput evaluation, Path folder) throws IOException {
    List<Statement> description = new ArrayList<>();
    evaluation.description().forEach(description::add);
    TdText exported = TdPrinter.print(description, evaluation.records());
    // Some backends print the name of their input, which must be told from those of its includes.
    String own = new File(evaluation.inputFile()).getName();
    String name = own.replaceFirst("\\.java$", "") + ".td";
    boolean isTaken =
        evaluation.dependencies().stream().anyMatch(path -> new File(path).getName().equals(name));
    Path file = Files.writeString(folder.resolve(isTaken ? own : name), exported.text());
    return new Export(file.toFile(), evaluation.inputFile(), exported.origins());
  }

  /** Where a line of the file came from. */
  Location originOf(int line) {
    Location origin =
        line >= 1 && line <= origins.size() ? origins.get(line - 1) : Location.NOWHERE;
    return origin.file().isEmpty() ? new FixedLocation(input, 1, 0, "") : origin;
  }

  String restore(String message) {
    return restore(message, text -> text);
  }

  /** An output need not be UTF-8, so it is searched byte by byte. */
  byte[] restore(byte[] output) {
    return restore(
            new String(output, ISO_8859_1), text -> new String(text.getBytes(UTF_8), ISO_8859_1))
        .getBytes(ISO_8859_1);
  }

  /** Tags have the path, a tab and a line. C++ has the bare name, in a comment or a string. */
  private String restore(String text, UnaryOperator<String> encoding) {
    String name = encoding.apply(file.getName());
    if (!text.contains(name)) {
      return text;
    }
    Pattern mention =
        Pattern.compile(
            Pattern.quote(encoding.apply(file.getPath()))
                + "(?:([:\t])(\\d{1,9})(?::\\d+)?)?|(// |\")"
                + Pattern.quote(name)
                + ":(\\d{1,9})");
    return mention
        .matcher(text)
        .replaceAll(found -> Matcher.quoteReplacement(encoding.apply(restored(found))));
  }

  private String restored(MatchResult mention) {
    if (mention.group(4) != null) {
      Location origin = originOf(Integer.parseInt(mention.group(4)));
      return mention.group(3) + new File(origin.file()).getName() + ":" + origin.line();
    } else if (mention.group(2) != null) {
      Location origin = originOf(Integer.parseInt(mention.group(2)));
      return origin.file() + mention.group(1) + origin.line();
    }
    return input;
  }
}
