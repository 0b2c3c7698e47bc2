package dev.jtablegen.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** A Markdown table, which prints each row as soon as it is measured. */
final class Table {
  /**
   * @param figures the cells between the name and the goal, with {@code |} between them
   */
  record Row(String figures, String goal, boolean met) {}

  /** Throws if a program fails, or two results differ. */
  interface Measurement {
    Row take() throws Exception;
  }

  private final Pattern wanted;
  private final StringBuilder text = new StringBuilder();
  private int figures;
  private boolean allMet = true;

  /** Leaves out the rows whose name has no match of {@code wanted}. */
  Table(String wanted) {
    this.wanted = Pattern.compile(wanted);
  }

  void head(String name, String... figureNames) {
    figures = figureNames.length;
    print("| %s | %s | Goal | Met |".formatted(name, String.join(" | ", List.of(figureNames))));
    print("|---|" + "--:|".repeat(figures) + "---|---|");
  }

  void add(String name, Measurement measurement) {
    if (!wanted.matcher(name).find()) {
      return;
    }
    Row row;
    try {
      row = measurement.take();
    } catch (Exception e) {
      System.err.println(name + ": " + e);
      row = new Row("failed" + " |".repeat(figures - 1), "", false);
    }
    allMet &= row.met();
    print(
        "| %s | %s | %s | %s |"
            .formatted(name, row.figures(), row.goal(), row.met() ? "yes" : "**no**"));
  }

  boolean allMet() {
    return allMet;
  }

  /** Replaces what stands between the comments {@code name} and {@code /name}. */
  void replaceIn(Path page, String name) throws IOException {
    String old = Files.readString(page);
    String opening = "<!-- " + name + " -->\n";
    int start = old.indexOf(opening);
    int end = old.indexOf("<!-- /" + name + " -->");
    if (start < 0 || end < start) {
      throw new IOException(page + " has no place for " + name);
    }
    Files.writeString(page, old.substring(0, start) + opening + text + "\n" + old.substring(end));
  }

  private void print(String line) {
    System.out.println(line);
    text.append(line).append('\n');
  }
}
