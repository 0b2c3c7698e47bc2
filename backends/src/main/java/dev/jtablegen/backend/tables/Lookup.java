package dev.jtablegen.backend.tables;

import dev.jtablegen.diagnostics.Location;
import java.util.List;

/**
 * A function that finds rows by some of their columns.
 *
 * @param order the position of every row, sorted by key and then by position
 * @param runs where in {@code order} each distinct key starts
 */
record Lookup(
    String name,
    Location location,
    List<Column> key,
    Lookup.Style style,
    List<Integer> order,
    List<Integer> runs) {

  /** The choices that a description makes about a lookup. */
  record Style(boolean isPrimary, boolean earlyOut, boolean returnsRange) {}

  /** The positions of the rows that share one of the distinct keys. */
  List<Integer> rowsOfRun(int run) {
    return order.subList(runs.get(run), run + 1 < runs.size() ? runs.get(run + 1) : order.size());
  }
}
