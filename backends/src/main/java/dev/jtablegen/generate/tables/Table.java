package dev.jtablegen.generate.tables;

import dev.jtablegen.model.AnyRecord;
import java.util.List;

/**
 * A table, which has at least one row.
 *
 * @param source the {@code GenericTable}, or the class that derives from {@code SearchableTable}
 * @param rows in the order of the primary key, if there is one
 */
record Table(
    AnyRecord source, String rowType, List<Column> columns, List<Row> rows, List<Lookup> lookups) {

  String name() {
    return source.name();
  }
}
