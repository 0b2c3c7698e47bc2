package dev.jtablegen.backend.tables;

import static java.util.stream.Collectors.joining;

import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Diagnostics;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.model.AnyRecord;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.TextOutput;
import dev.jtablegen.model.Value;
import java.util.ArrayList;
import java.util.List;

/** Reads the lookups of one table. */
final class LookupReader {
  private final Diagnostics diagnostics;
  private final AnyRecord table;
  private final List<Column> columns;
  private final List<Lookup> lookups = new ArrayList<>();
  private final List<Row> rows;
  private boolean areArranged;

  LookupReader(Diagnostics diagnostics, AnyRecord table, List<Column> columns, List<Row> rows) {
    this.diagnostics = diagnostics;
    this.table = table;
    this.columns = columns;
    this.rows = rows;
  }

  Table table(String rowType) {
    arrangeWithoutKey();
    return new Table(table, rowType, columns, rows, List.copyOf(lookups));
  }

  /** Adds a lookup whose key is listed in a field of {@code owner}. A primary one comes first. */
  void add(String name, AnyRecord owner, String keyField, Lookup.Style style) {
    List<String> names = owner.getStrings(keyField);
    if (names.isEmpty()) {
      throw TableProblem.EMPTY_KEY
          .at(owner.locationOf(keyField), keyField, owner.name())
          .toException();
    }
    add(name, owner.locationOf(keyField), names, style);
  }

  void add(String name, Location location, List<String> keyNames, Lookup.Style style) {
    List<Column> key = new ArrayList<>();
    for (String keyName : keyNames) {
      Column column = column(keyName, name, location);
      String objection = objectionTo(column, key, style);
      if (!objection.isEmpty()) {
        throw TableProblem.BAD_KEY.at(location, keyName, name, objection).toException();
      }
      key.add(column);
    }
    Ranking ranking;
    if (style.isPrimary()) {
      ranking = arrange(key);
    } else {
      arrangeWithoutKey();
      ranking = RowOrder.SEARCH.rank(rows, key);
    }
    Lookup lookup = new Lookup(name, location, key, style, ranking);
    if (!style.returnsRange() && ranking.runs().size() < rows.size()) {
      reportHiddenRows(lookup);
    }
    lookups.add(lookup);
  }

  /** Sorts the rows by a primary key, and as llvm-tblgen lists them where that does not decide. */
  private Ranking arrange(List<Column> key) {
    areArranged = true;
    return RowOrder.SEARCH.sort(rows, key, ties -> RowOrder.list(ties, columns));
  }

  private void arrangeWithoutKey() {
    if (!areArranged) {
      RowOrder.list(rows, columns);
      areArranged = true;
    }
  }

  private Column column(String name, String lookup, Location location) {
    for (Column column : columns) {
      if (column.name().equals(name)) {
        return column;
      }
    }
    throw TableProblem.UNKNOWN_KEY
        .at(location, lookup, name, table.name())
        .suggesting(name, columns.stream().map(Column::name).toList())
        .toException();
  }

  private String objectionTo(Column column, List<Column> earlier, Lookup.Style style) {
    if (earlier.stream().anyMatch(other -> other.position() == column.position())) {
      return "it is there already";
    }
    if (column.depth() > 0) {
      return "it holds lists";
    }
    if (column.width() > Long.SIZE) {
      return "it is wider than 64 bits";
    }
    if (column.isString()) {
      if (style.earlyOut() && earlier.isEmpty()) {
        return "an early-out key cannot start with a string";
      }
      for (Row row : rows) {
        if (row.cell(column).shape() == Cell.Shape.CODE) {
          return "in '" + row.def().name() + "' it holds code, whose value only a compiler knows";
        }
      }
    }
    return "";
  }

  /** Reports the first row that another hides, and counts the rest. */
  private void reportHiddenRows(Lookup lookup) {
    List<Row> firstPair = List.of();
    int hidden = 0;
    for (int run = 0; run < lookup.ranking().runs().size(); run++) {
      List<Integer> sharing = lookup.ranking().rowsOfRun(run);
      for (int i = 1; i < sharing.size(); i++) {
        Row found = rows.get(sharing.get(0));
        Row other = rows.get(sharing.get(i));
        if (!isSame(found, other) && hidden++ == 0) {
          firstPair = List.of(found, other);
        }
      }
    }
    if (hidden == 0) {
      return;
    }
    Row found = firstPair.get(0);
    Row other = firstPair.get(1);
    DefRecord lost = other.def();
    DefRecord later = found.def().id() > lost.id() ? found.def() : lost;
    String key =
        lookup.key().stream()
            .map(column -> column.name() + " = " + spell(found.cell(column)))
            .collect(joining(", "));
    String more = hidden == 1 ? "" : "; it hides " + hidden + " rows in all";
    if (lookup.key().stream()
        .anyMatch(column -> differInCase(found.cell(column), other.cell(column)))) {
      more += "; string keys ignore case";
    }
    Diagnostic warning = TableProblem.DUPLICATE_KEY.at(later.location(), key, lookup.name(), more);
    diagnostics.report(
        later.trace(
            later.equals(lost)
                ? warning.withNote(found.def().location(), "it finds this row")
                : warning.withNote(lost.location(), "it never finds this row")));
  }

  /** For cells that a lookup takes to be equal. */
  private static boolean differInCase(Cell a, Cell b) {
    return a.value() instanceof Value.Text && !a.text().equals(b.text());
  }

  private boolean isSame(Row a, Row b) {
    return columns.stream()
        .allMatch(column -> a.cell(column).value().equals(b.cell(column).value()));
  }

  private static String spell(Cell cell) {
    return cell.value() instanceof Value.Bits
        ? Long.toUnsignedString(cell.number())
        : TextOutput.abbreviate(cell.value());
  }
}
