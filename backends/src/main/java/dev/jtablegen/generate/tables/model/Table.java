package dev.jtablegen.generate.tables.model;

import dev.jtablegen.model.AnyRecord;
import java.util.List;

/**
 * A table, which has at least one row.
 *
 * @param source the {@code GenericTable}, or the class that derives from {@code SearchableTable}
 * @param rows in the order of the primary key, if there is one
 */
public record Table(
    AnyRecord source, String rowType, List<Column> columns, List<Row> rows, List<Lookup> lookups) {

  public String name() {
    return source.name();
  }

  public List<Cell> cellsOf(Column column) {
    return rows.stream().map(row -> row.cell(column)).toList();
  }
}
