package dev.jtablegen.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The manual's page of figures, which itself says what is to be measured. A table there follows a
 * comment with the name of a section, and each of its rows starts with the name of a measurement.
 */
final class Page {
  /** The comment, the table's head, and the rule under that. */
  private static final int LINES_BEFORE_ROWS = 3;

  private final Path file;
  private final List<String> lines;

  Page(Path file) throws IOException {
    this.file = file;
    this.lines = new ArrayList<>(Files.readAllLines(file));
  }

  /** The line of each row that the page shows of a section, by the row's name. */
  Map<String, Integer> rowsOf(String section) {
    Map<String, Integer> rows = new LinkedHashMap<>();
    int comment = lines.indexOf("<!-- " + section + " -->");
    if (comment >= 0) {
      for (int i = comment + LINES_BEFORE_ROWS;
          i < lines.size() && lines.get(i).startsWith("|");
          i++) {
        rows.put(lines.get(i).split("\\|", -1)[1].strip(), i);
      }
    }
    return rows;
  }

  /** Throws, and leaves the section as it was, unless every one of its rows was measured. */
  void update(String section, Map<String, String> figures) throws IOException {
    for (Map.Entry<String, Integer> row : rowsOf(section).entrySet()) {
      if (!figures.containsKey(row.getKey())) {
        throw new IOException("'" + row.getKey() + "' in " + file + " was not measured");
      }
      lines.set(row.getValue(), "| " + row.getKey() + " | " + figures.get(row.getKey()) + " |");
    }
    Files.write(file, lines);
  }
}
