package dev.jtablegen.backend.tables;

import dev.jtablegen.model.DefRecord;
import java.util.List;

/** The values that one def gives a table. */
record Row(DefRecord def, List<Cell> cells) {
  Cell cell(Column column) {
    return cells.get(column.position());
  }
}
