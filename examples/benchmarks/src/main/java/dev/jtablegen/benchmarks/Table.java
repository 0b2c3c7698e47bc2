package dev.jtablegen.benchmarks;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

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

  private final Predicate<String> wanted;
  private final Map<String, String> measured = new HashMap<>();
  private int figures;
  private boolean allMet = true;

  /** Leaves out the rows whose name is not {@code wanted}. */
  Table(Predicate<String> wanted) {
    this.wanted = wanted;
  }

  void head(String name, String... figureNames) {
    figures = figureNames.length;
    System.out.println(
        "| %s | %s | Goal | Met |".formatted(name, String.join(" | ", List.of(figureNames))));
    System.out.println("|---|" + "--:|".repeat(figures) + "---|---|");
  }

  void add(String name, Measurement measurement) {
    if (!wanted.test(name)) {
      return;
    }
    Row row;
    try {
      row = measurement.take();
      measured.put(name, row.figures());
    } catch (Exception e) {
      System.err.println(name + ": " + e);
      row = new Row("failed" + " |".repeat(figures - 1), "", false);
    }
    allMet &= row.met();
    System.out.println(
        "| %s | %s | %s | %s |"
            .formatted(name, row.figures(), row.goal(), row.met() ? "yes" : "**no**"));
  }

  boolean allMet() {
    return allMet;
  }

  /** The figures of each row that did not fail, by its name. */
  Map<String, String> measured() {
    return measured;
  }
}
