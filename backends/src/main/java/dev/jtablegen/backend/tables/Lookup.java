package dev.jtablegen.backend.tables;

import dev.jtablegen.diagnostics.Location;
import java.util.List;

/** A function that finds rows by some of their columns. */
record Lookup(
    String name, Location location, List<Column> key, Lookup.Style style, Ranking ranking) {
  /** The choices that a description makes about a lookup. */
  record Style(boolean isPrimary, boolean earlyOut, boolean returnsRange) {}
}
