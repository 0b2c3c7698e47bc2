package dev.jtablegen.generate.assembly;

import dev.jtablegen.emit.java.Numbering;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/** Turns rows into the numbers that the generated {@code Unpacker} reads. */
final class Packer {
  private final Numbering<String> texts = new Numbering<>();
  private final Numbering<List<Long>> lists = new Numbering<>();

  /** A row of numbers, in which a text is its index, a flag is 0 or 1, and a row is its cells. */
  List<Long> row(Object... cells) {
    List<Long> row = new ArrayList<>();
    for (Object cell : cells) {
      add(cell, row);
    }
    return row;
  }

  /** The number of some rows, and then the rows. */
  List<Long> counted(Collection<?> rows) {
    return row(rows.size(), rows);
  }

  /** Words with a number each: their count, all the words, and then all the numbers. */
  List<Long> words(Map<String, ? extends Number> words) {
    return row(words.size(), words.keySet(), words.values());
  }

  /** The index of a list of numbers, of which equal ones are stored once. */
  int list(Collection<? extends Number> numbers) {
    return lists.numberOf(row(numbers));
  }

  /** The lists, and then some rows that may refer to them. */
  long[] finish(List<Long> rows) {
    List<List<Long>> counted = lists.all().stream().map(this::counted).toList();
    return row(counted(counted), rows).stream().mapToLong(Long::longValue).toArray();
  }

  List<String> texts() {
    return texts.all();
  }

  private void add(Object cell, List<Long> row) {
    if (cell instanceof Number number) {
      row.add(number.longValue());
    } else if (cell instanceof Boolean flag) {
      row.add(flag ? 1L : 0L);
    } else if (cell instanceof String text) {
      row.add((long) texts.numberOf(text));
    } else {
      ((Collection<?>) cell).forEach(element -> add(element, row));
    }
  }
}
