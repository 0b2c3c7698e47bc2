package dev.jtablegen.generate.tables;

import dev.jtablegen.model.DefRecord;

/** The values that one def gives a table. */
final class Row {
  private final DefRecord def;
  private final Cell[] cells;

  /** Takes over the array. */
  Row(DefRecord def, Cell[] cells) {
    this.def = def;
    this.cells = cells;
  }

  DefRecord def() {
    return def;
  }

  Cell cell(Column column) {
    return cells[column.position()];
  }
}
