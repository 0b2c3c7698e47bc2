package dev.jtablegen.generate.tables.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jtablegen.machine.instructions.Opcodes;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.NameOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;

/** Orders rows, by spelling some of their cells as one string that sorts as they should. */
enum RowOrder {
  /**
   * How llvm-tblgen lists rows. It decides only what no key decides, so that it does no harm that
   * numbers are signed, strings are quoted and generic opcodes go by name.
   */
  LISTING,

  /** How the generated C++ compares keys. */
  SEARCH;

  private record Keyed(String key, int position) implements Comparable<Keyed> {
    @Override
    public int compareTo(Keyed other) {
      return key.compareTo(other.key);
    }
  }

  /** For each distinct key in ascending order, the positions of the rows that have it. */
  List<List<Integer>> rank(List<Row> rows, List<Column> columns) {
    Keyed[] keyed = new Keyed[rows.size()];
    StringBuilder key = new StringBuilder();
    for (int i = 0; i < keyed.length; i++) {
      key.setLength(0);
      for (Column column : columns) {
        append(key, column, rows.get(i).cell(column));
      }
      keyed[i] = new Keyed(key.toString(), i);
    }
    Arrays.sort(keyed);
    List<List<Integer>> runs = new ArrayList<>();
    for (int i = 0; i < keyed.length; i++) {
      if (i == 0 || !keyed[i].key.equals(keyed[i - 1].key)) {
        runs.add(new ArrayList<>(1));
      }
      runs.get(runs.size() - 1).add(keyed[i].position);
    }
    return runs;
  }

  /** Sorts in place, has {@code tieBreak} sort each run of equal keys, and ranks the result. */
  List<List<Integer>> sort(List<Row> rows, List<Column> key, Consumer<List<Row>> tieBreak) {
    Row[] before = rows.toArray(new Row[0]);
    List<List<Integer>> runs = rank(rows, key);
    int next = 0;
    for (List<Integer> run : runs) {
      for (int i = 0; i < run.size(); i++, next++) {
        rows.set(next, before[run.set(i, next)]);
      }
      if (run.size() > 1) {
        tieBreak.accept(rows.subList(next - run.size(), next));
      }
    }
    return runs;
  }

  /**
   * Sorts by one column after another, as most rows never need the later ones, and last by name.
   */
  static void list(List<Row> rows, List<Column> columns) {
    if (columns.isEmpty()) {
      rows.sort(Comparator.comparing(row -> row.def().name(), NameOrder.NUMERIC));
    } else {
      List<Column> rest = columns.subList(1, columns.size());
      LISTING.sort(rows, columns.subList(0, 1), ties -> list(ties, rest));
    }
  }

  private void append(StringBuilder key, Column column, Cell cell) {
    if (cell.shape() == Cell.Shape.LIST) {
      cell.elements().forEach(element -> append(key.append('\1'), column, element));
      key.append('\0');
    } else if (cell.shape() == Cell.Shape.STRING || cell.shape() == Cell.Shape.CODE) {
      boolean quoted = this == LISTING && cell.shape() == Cell.Shape.STRING;
      appendText(key, quoted ? '"' + cell.foldedText() + '"' : cell.foldedText());
    } else if (this == LISTING && column.kind() == Column.Kind.INSTRUCTION) {
      DefRecord def = (DefRecord) cell.value();
      appendText(key.append(Opcodes.isPseudo(def) ? 0 : 1), def.name());
    } else {
      boolean signed = this == LISTING || column.kind() == Column.Kind.INT;
      long number = signed ? cell.number() ^ Long.MIN_VALUE : cell.number();
      for (int shift = Long.SIZE - Byte.SIZE; shift >= 0; shift -= Byte.SIZE) {
        key.append((char) (number >>> shift & 0xFF));
      }
    }
  }

  /** UTF-8 never uses 0xFF, so adding one to each byte frees 0 to end the text. */
  private static void appendText(StringBuilder key, String text) {
    for (byte unit : text.getBytes(UTF_8)) {
      key.append((char) ((unit & 0xFF) + 1));
    }
    key.append('\0');
  }
}
