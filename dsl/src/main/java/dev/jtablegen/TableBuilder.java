package dev.jtablegen;

import static dev.jtablegen.Declarations.bit;
import static dev.jtablegen.Declarations.rec;
import static dev.jtablegen.Declarations.recordClass;
import static dev.jtablegen.Declarations.string;
import static dev.jtablegen.Declarations.stringList;
import static java.util.Objects.requireNonNull;

import dev.jtablegen.TableRows.Column;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.host.CallSite;
import dev.jtablegen.scoping.DslProblem;
import dev.jtablegen.scoping.Locals;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A lookup table that is being defined. It becomes a def of LLVM's {@code GenericTable}, with a
 * {@code SearchIndex} for each index. For table {@code Loads} the generated Java is {@code
 * LoadsTable}.
 */
public final class TableBuilder {
  static final String HEADER = "llvm/TableGen/SearchableTable.td";
  static final StrField FILTER_CLASS = string("FilterClass");

  private static final RecClass GENERIC_TABLE = recordClass("GenericTable");

  private static final class Lookup {
    final String method;
    final List<String> key;
    final Location location;
    boolean hasEarlyOut;
    boolean returnsRange;

    Lookup(String method, List<String> key, Location location) {
      this.method = method;
      this.key = key;
      this.location = location;
    }
  }

  private final Scope td;
  private final String name;
  private final TableRows rows;
  private final Pending pending;
  private final Map<String, Column> needed = new LinkedHashMap<>();
  private final List<Column> columns = new ArrayList<>();
  private final List<Column> keyColumns = new ArrayList<>();
  private final List<Lookup> indexes = new ArrayList<>();
  private final List<Setting> settings = new ArrayList<>();
  private @Nullable Lookup key;
  private @Nullable Lookup latest;
  private boolean hasFilter;

  TableBuilder(Scope td, String name, TableRows rows) {
    this.td = td;
    this.name = Require.nonNull(name, "the name");
    this.rows = rows;
    this.pending = td.extension().pending("table '" + name + "'", this::define);
  }

  /**
   * {@code let Fields = [...]}: adds the fields that each row holds, besides those of its keys.
   * This call is required.
   */
  public TableBuilder columns(Field<?>... fields) {
    return pending.change(this, () -> columns.addAll(need(fields, 0)));
  }

  /** {@code let PrimaryKey = [...]}: sorts the rows by these fields, and adds a lookup by them. */
  public TableBuilder key(String method, Field<?>... fields) {
    if (pending.mayChange() && expect(key == null, "a table has one key(...); use index(...)")) {
      key = lookup(method, fields);
    }
    return this;
  }

  /** {@code def method : SearchIndex}: adds a lookup by other fields. */
  public TableBuilder index(String method, Field<?>... fields) {
    return pending.change(this, () -> indexes.add(lookup(method, fields)));
  }

  /**
   * {@code let PrimaryKeyEarlyOut = true}, or {@code EarlyOut}: the key or index just added rejects
   * a value outside the table's range without searching.
   */
  public TableBuilder earlyOut() {
    if (pending.mayChange()
        && expect(latest != null, "earlyOut() follows the key(...) or index(...) that it is for")) {
      requireNonNull(latest).hasEarlyOut = true;
    }
    return this;
  }

  /**
   * {@code let PrimaryKeyReturnRange = true}: the key or index just added returns every row that
   * matches. Without this, two different rows under one key are an error.
   */
  public TableBuilder returnRange() {
    if (pending.mayChange()
        && expect(
            latest != null, "returnRange() follows the key(...) or index(...) that it is for")) {
      requireNonNull(latest).returnsRange = true;
    }
    return this;
  }

  /** {@code let FilterClassField = "field"}: keeps only the rows in which this bit is set. */
  public TableBuilder where(BitField field) {
    if (pending.mayChange()
        && expect(!hasFilter, "a table has one where(...); for more, filter a list of its rows")) {
      hasFilter = true;
      need(new Field<?>[] {field}, 0);
      settings.add(string("FilterClassField").is(field.name()));
    }
    return this;
  }

  /** {@code let CppTypeName = "type"}: the name of the type of a row. */
  public TableBuilder rowType(String type) {
    return pending.change(this, () -> settings.add(string("CppTypeName").is(type)));
  }

  private boolean expect(boolean condition, String otherwise) {
    if (!condition) {
      td.extension().report(DslProblem.MISPLACED_CALL, otherwise);
    }
    return condition;
  }

  private List<Column> need(Field<?>[] fields, int firstIndex) {
    Location call = CallSite.here();
    List<Column> named = new ArrayList<>();
    for (Field<?> field : Require.nonNull(fields, "the field")) {
      Location at = CallSite.argument(call, firstIndex + named.size());
      Column column = new Column(Require.nonNull(field, "the field"), at);
      needed.putIfAbsent(field.name(), column);
      named.add(column);
    }
    return named;
  }

  private Lookup lookup(String method, Field<?>[] fields) {
    Require.nonNull(method, "the name");
    List<Column> named = need(fields, 1);
    keyColumns.addAll(named);
    latest = new Lookup(method, names(named), CallSite.here());
    return latest;
  }

  private static List<String> names(List<Column> columns) {
    return columns.stream().map(column -> column.field().name()).toList();
  }

  private void define() {
    if (columns.isEmpty()) {
      pending.reportUnfinished("columns(...)");
      return;
    }
    for (Column column : keyColumns) {
      if (!names(columns).contains(column.field().name())) {
        columns.add(column);
      }
    }
    Locals.declare(name, "table", pending.location());
    td.extension().includeFor(GENERIC_TABLE.name(), HEADER);
    rows.define(td, name, List.copyOf(needed.values())).ifPresent(this::defineOver);
  }

  private void defineOver(RecClass rowClass) {
    Map<String, String> types = ColumnTypes.of(columns, td.records());
    DefBuilder table = td.def(name, GENERIC_TABLE).let(FILTER_CLASS, rowClass.name());
    td.extension()
        .at(columns.get(0).location(), () -> table.let(stringList("Fields"), names(columns)));
    types.forEach((column, type) -> table.field(string("TypeOf_" + column), type));
    Lookup primary = key;
    if (primary != null) {
      td.extension()
          .at(
              primary.location,
              () ->
                  table
                      .let(stringList("PrimaryKey"), primary.key)
                      .let(string("PrimaryKeyName"), primary.method)
                      .let(bit("PrimaryKeyEarlyOut"), primary.hasEarlyOut));
    }
    if (primary != null && primary.returnsRange) {
      table.let(bit("PrimaryKeyReturnRange"), true);
    }
    settings.forEach(table::let);
    if (latest != null) {
      table.field(bit("UniqueKeys"), true);
    }
    for (Lookup index : indexes) {
      td.extension().at(index.location, () -> defineIndex(index, table));
    }
  }

  private void defineIndex(Lookup index, DefBuilder table) {
    DefBuilder def =
        td.def(index.method, recordClass("SearchIndex"))
            .let(rec(GENERIC_TABLE, "Table"), table)
            .let(stringList("Key"), index.key)
            .let(bit("EarlyOut"), index.hasEarlyOut);
    if (index.returnsRange) {
      def.field(bit("ReturnRange"), true);
    }
  }
}
