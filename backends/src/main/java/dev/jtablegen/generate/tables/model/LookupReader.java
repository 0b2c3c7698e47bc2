package dev.jtablegen.generate.tables.model;

import static java.util.stream.Collectors.joining;

import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Diagnostics;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.diagnostics.Severity;
import dev.jtablegen.model.AnyRecord;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.TextOutput;
import dev.jtablegen.model.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Reads the lookups of one table.
 *
 * <p>A lookup holds positions of rows, so the rows are put in their final order just once, before
 * the first is ranked: by the primary key if there is one.
 */
final class LookupReader {
  /** Our own field, which the DSL sets. LLVM's tables lack it, and some do repeat a key. */
  private static final String UNIQUE_KEYS = "UniqueKeys";

  private record Hidden(Row row, Row by) {}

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
      throw TableProblem.EMPTY_KEY.failure(owner.locationOf(keyField), keyField, owner.name());
    }
    add(name, owner.locationOf(keyField), names, style);
  }

  void add(String name, Location location, List<String> keyNames, Lookup.Style style) {
    List<Column> key = new ArrayList<>();
    for (String keyName : keyNames) {
      Column column = column(keyName, name, location);
      String objection = objectionTo(column, key, style);
      if (!objection.isEmpty()) {
        throw TableProblem.BAD_KEY.failure(location, keyName, name, objection);
      }
      key.add(column);
    }
    List<List<Integer>> runs;
    if (style.isPrimary()) {
      // Where the key does not decide, rows are as llvm-tblgen lists them.
      areArranged = true;
      runs = RowOrder.SEARCH.sort(rows, key, ties -> RowOrder.list(ties, columns));
    } else {
      arrangeWithoutKey();
      runs = RowOrder.SEARCH.rank(rows, key);
    }
    Lookup lookup = new Lookup(name, location, key, style, runs, new ArrayList<>());
    if (!style.returnsRange()) {
      findRivals(lookup);
    }
    lookups.add(lookup);
  }

  /**
   * Of the rows with one key, a lookup finds the first of each spelling. This lists those where
   * there are several, and reports the others unless they only repeat the row that is found.
   */
  private void findRivals(Lookup lookup) {
    List<Hidden> hidden = new ArrayList<>();
    for (List<Integer> run : lookup.runs()) {
      if (run.size() == 1) {
        continue;
      }
      Map<List<String>, Integer> firsts = new LinkedHashMap<>();
      for (int position : run) {
        Row row = rows.get(position);
        Integer first = firsts.putIfAbsent(spelling(row, lookup.key()), position);
        if (first != null && !isSame(rows.get(first), row)) {
          hidden.add(new Hidden(row, rows.get(first)));
        }
      }
      if (firsts.size() > 1) {
        lookup.rivals().add(List.copyOf(firsts.values()));
      }
    }
    if (!hidden.isEmpty()) {
      report(lookup, hidden.get(0), hidden.size());
    }
  }

  private static List<String> spelling(Row row, List<Column> key) {
    List<String> spelling = new ArrayList<>();
    for (Column column : key) {
      spelling.add(column.isString() ? row.cell(column).text() : "");
    }
    return spelling;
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

  private void report(Lookup lookup, Hidden first, int hidden) {
    Row found = first.by();
    DefRecord lost = first.row().def();
    DefRecord later = found.def().id() > lost.id() ? found.def() : lost;
    String key =
        lookup.key().stream()
            .map(column -> column.name() + " = " + spell(found.cell(column)))
            .collect(joining(", "));
    String more = hidden == 1 ? "" : "; it hides " + hidden + " rows in all";
    boolean isError = table.isTrue(UNIQUE_KEYS);
    if (isError) {
      more += "; add a column to the key, or have the lookup return a range";
    }
    Diagnostic clash = TableProblem.DUPLICATE_KEY.at(later.location(), key, lookup.name(), more);
    if (isError) {
      clash =
          new Diagnostic(Severity.ERROR, clash.tag(), clash.location(), clash.message(), List.of());
    }
    diagnostics.report(
        later.trace(
            later.equals(lost)
                ? clash.withNote(found.def().location(), "it finds this row")
                : clash.withNote(lost.location(), "it never finds this row")));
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
