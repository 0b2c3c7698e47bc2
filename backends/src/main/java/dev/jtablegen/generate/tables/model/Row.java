package dev.jtablegen.generate.tables.model;

import dev.jtablegen.model.DefRecord;

/** The values that one def gives a table. */
public final class Row {
  private final DefRecord def;
  private final Cell[] cells;

  /** Takes over the array. */
  Row(DefRecord def, Cell[] cells) {
    this.def = def;
    this.cells = cells;
  }

  public DefRecord def() {
    return def;
  }

  public Cell cell(Column column) {
    return cells[column.position()];
  }
}
