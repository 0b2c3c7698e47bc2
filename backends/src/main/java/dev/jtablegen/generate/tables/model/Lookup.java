package dev.jtablegen.generate.tables.model;

import dev.jtablegen.diagnostics.Location;
import java.util.List;

/**
 * A function that finds rows by some of their columns.
 *
 * @param runs for each distinct key in ascending order, the positions of the rows that have it
 * @param rivals for each key that rows spell in more than one case, the position of the first row
 *     with each spelling; none if the lookup returns them all
 */
public record Lookup(
    String name,
    Location location,
    List<Column> key,
    Lookup.Style style,
    List<List<Integer>> runs,
    List<List<Integer>> rivals) {
  /** The choices that a description makes about a lookup. */
  public record Style(boolean isPrimary, boolean earlyOut, boolean returnsRange) {}
}
