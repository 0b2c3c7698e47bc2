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
import java.util.Collection;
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
    Ranking ranking;
    if (style.isPrimary()) {
      ranking = arrange(key);
    } else {
      arrangeWithoutKey();
      ranking = RowOrder.SEARCH.rank(rows, key);
    }
    List<List<Integer>> rivals = new ArrayList<>();
    List<List<Integer>> alike = new ArrayList<>();
    if (!style.returnsRange() && ranking.runs().size() < rows.size()) {
      for (int run = 0; run < ranking.runs().size(); run++) {
        Collection<List<Integer>> spellings = bySpelling(ranking.rowsOfRun(run), key);
        alike.addAll(spellings);
        if (spellings.size() > 1) {
          rivals.add(spellings.stream().map(positions -> positions.get(0)).toList());
        }
      }
    }
    Lookup lookup = new Lookup(name, location, key, style, ranking, rivals);
    reportHiddenRows(lookup, alike);
    lookups.add(lookup);
  }

  /** Groups the positions of rows that share a key by the case of its strings. */
  private Collection<List<Integer>> bySpelling(List<Integer> positions, List<Column> key) {
    if (positions.size() == 1) {
      return List.of(positions);
    }
    Map<List<String>, List<Integer>> groups = new LinkedHashMap<>();
    for (int position : positions) {
      List<String> spelling = new ArrayList<>();
      for (Column column : key) {
        spelling.add(column.isString() ? rows.get(position).cell(column).text() : "");
      }
      groups.computeIfAbsent(spelling, unused -> new ArrayList<>()).add(position);
    }
    return groups.values();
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
  private void reportHiddenRows(Lookup lookup, List<List<Integer>> alike) {
    List<Row> firstPair = List.of();
    int hidden = 0;
    for (List<Integer> sharing : alike) {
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
    boolean isError = table.has(UNIQUE_KEYS) && table.getBoolean(UNIQUE_KEYS);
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
