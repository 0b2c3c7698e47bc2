package dev.jtablegen.backend.tables;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jtablegen.backend.target.Opcodes;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.Value;
import java.util.ArrayList;
import java.util.List;

/** Orders rows, by spelling some of their cells as one string that sorts as they should. */
enum RowOrder {
  /**
   * How llvm-tblgen lists rows. It decides only what no key decides, so that it does no harm that
   * numbers are signed, strings are quoted and generic opcodes go by name.
   */
  LISTING,

  /** How the generated C++ compares keys. */
  SEARCH;

  /** The string by which each row sorts. */
  String[] sortKeys(List<Row> rows, List<Column> columns) {
    String[] keys = new String[rows.size()];
    StringBuilder key = new StringBuilder();
    for (int i = 0; i < keys.length; i++) {
      key.setLength(0);
      for (Column column : columns) {
        append(key, column, rows.get(i).cell(column));
      }
      keys[i] = key.toString();
    }
    return keys;
  }

  /** The positions of the keys in ascending order, with ties as they were. */
  static List<Integer> ascending(String[] keys) {
    List<Integer> order = new ArrayList<>(keys.length);
    for (int i = 0; i < keys.length; i++) {
      order.add(i);
    }
    order.sort((a, b) -> keys[a].compareTo(keys[b]));
    return order;
  }

  List<Row> sort(List<Row> rows, List<Column> columns) {
    List<Row> sorted = new ArrayList<>(rows.size());
    for (int position : ascending(sortKeys(rows, columns))) {
      sorted.add(rows.get(position));
    }
    return sorted;
  }

  private void append(StringBuilder key, Column column, Cell cell) {
    if (cell.value() instanceof Value.ListOf) {
      cell.elements().forEach(element -> append(key.append('\1'), column, element));
      key.append('\0');
    } else if (cell.value() instanceof Value.Text text) {
      boolean quoted = this == LISTING && !column.isCode() && !text.isCode();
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
