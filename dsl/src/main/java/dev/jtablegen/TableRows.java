package dev.jtablegen;

import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.scoping.DslProblem;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The rows of a table. {@code GenericTable} selects them by class, so a list needs one made. */
interface TableRows {
  /** A field that a table needs, and where it was asked for. */
  record Column(Field<?> field, Location location) {}

  /** The class whose defs are the rows, or nothing after reporting a mistake. */
  Optional<RecClass> define(Scope td, String table, List<Column> columns);

  static TableRows ofClass(RecClass rows) {
    return (td, table, columns) -> Optional.of(rows);
  }

  static TableRows ofList(Blocks blocks, RecList list) {
    return (td, table, columns) -> {
      List<DefRecord> elements = Reads.readList(blocks, list, Reads::record);
      return haveAll(td, table, elements, columns)
          ? Optional.of(copy(td, table, elements, columns))
          : Optional.empty();
    };
  }

  private static boolean haveAll(
      Scope td, String table, List<DefRecord> elements, List<Column> columns) {
    for (Column column : columns) {
      String name = column.field().name();
      for (DefRecord element : elements) {
        if (!element.has(name)) {
          td.extension()
              .report(
                  DslProblem.UNKNOWN_COLUMN
                      .at(column.location(), element.name(), name, table)
                      .suggesting(name, element.fields().stream().map(f -> f.name()).toList()));
          return false;
        }
      }
    }
    return true;
  }

  /** Each row is located at its element, and numbered so that sorting by name keeps their order. */
  private static RecClass copy(
      Scope td, String table, List<DefRecord> elements, List<Column> columns) {
    Field<?>[] fields = columns.stream().map(Column::field).toArray(Field<?>[]::new);
    RecClass rows = td.recordClass(table + "Row", fields);
    for (int i = 0; i < elements.size(); i++) {
      DefRecord element = elements.get(i);
      String name = table + "_" + i + "_" + element.name();
      Stream<?> cells = Stream.of(fields).map(new Def(element.name())::get);
      td.extension().at(element.location(), () -> td.def(name, rows.of(cells.toArray())));
    }
    return rows;
  }
}
