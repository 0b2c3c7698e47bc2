package dev.jtablegen.generate.tables.model;

import dev.jtablegen.backend.Job;
import dev.jtablegen.diagnostics.DiagnosticException;
import dev.jtablegen.machine.target.Independently;
import dev.jtablegen.model.AnyRecord;
import dev.jtablegen.model.ClassRecord;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.Field;
import dev.jtablegen.model.RecordSet;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads and checks the enums and tables of a description, reporting the mistakes of each. */
final class TableSetReader {
  private static final List<String> LEGACY_SETTINGS =
      List.of("SearchableFields", "EnumNameField", "EnumValueField");

  private final Job job;
  private final RecordSet records;
  private final EnumReader enumReader;
  private final Map<DefRecord, List<DefRecord>> indices = new HashMap<>();
  private final List<Enumeration> enums = new ArrayList<>();
  private final List<Table> tables = new ArrayList<>();

  TableSetReader(Job job) {
    this.job = job;
    this.records = job.records();
    this.enumReader = new EnumReader(job);
  }

  TableSet read() {
    for (DefRecord def : records.instancesOf("GenericEnum")) {
      attempt(() -> enums.add(enumReader.generic(def)));
    }
    for (DefRecord index : records.instancesOf("SearchIndex")) {
      attempt(
          () -> indices.computeIfAbsent(index.getDef("Table"), t -> new ArrayList<>()).add(index));
    }
    for (DefRecord def : records.instancesOf("GenericTable")) {
      attempt(() -> readGeneric(def));
    }
    for (ClassRecord declaration : records.classes()) {
      if (declaration.parents().size() == 1 && declaration.isSubclassOf("SearchableTable")) {
        attempt(() -> readLegacy(declaration));
      }
    }
    return new TableSet(enums, tables);
  }

  private void attempt(Runnable step) {
    try {
      step.run();
    } catch (DiagnosticException e) {
      job.diagnostics().report(e.diagnostic());
    }
  }

  private void readGeneric(DefRecord def) {
    RowClass rows = RowClass.filteredBy(records, def);
    List<String> names = def.getStrings("Fields");
    reportUnusedTypes(def, names);
    for (String name : names) {
      rows.requireField(name, def, "Fields");
    }
    LookupReader lookups = readRows(def, names, selectedDefs(def, rows));
    if (!def.isUnset("PrimaryKey")) {
      Lookup.Style style =
          new Lookup.Style(
              true, def.getBoolean("PrimaryKeyEarlyOut"), def.getBoolean("PrimaryKeyReturnRange"));
      attempt(() -> lookups.add(def.getString("PrimaryKeyName"), def, "PrimaryKey", style));
    }
    for (DefRecord index : indices.getOrDefault(def, List.of())) {
      // LLVM's SearchIndex has no such field, so a def that wants a range declares it.
      boolean returnsRange = index.isTrue("ReturnRange");
      Lookup.Style style = new Lookup.Style(false, index.getBoolean("EarlyOut"), returnsRange);
      attempt(() -> lookups.add(index.name(), index, "Key", style));
    }
    tables.add(lookups.table(def.getString("CppTypeName")));
  }

  private void readLegacy(ClassRecord declaration) {
    RowClass rows = RowClass.of(records, declaration);
    if (!declaration.isUnset("EnumNameField")) {
      enums.add(enumReader.legacy(rows));
    }
    List<String> names = new ArrayList<>();
    for (Field field : declaration.fields()) {
      if (!LEGACY_SETTINGS.contains(field.name())) {
        names.add(field.name());
      }
    }
    LookupReader lookups = readRows(declaration, names, allDefs(declaration, rows));
    for (String key : declaration.getStrings("SearchableFields")) {
      lookups.add(
          "lookup" + declaration.name() + "By" + key,
          declaration.locationOf("SearchableFields"),
          List.of(key),
          new Lookup.Style(false, false, false));
    }
    tables.add(lookups.table(declaration.name()));
  }

  private void reportUnusedTypes(DefRecord table, List<String> columns) {
    for (Field field : table.fields()) {
      String name = field.name();
      String column = name.substring(Math.min(name.length(), ColumnReader.TYPE_OF.length()));
      if (name.startsWith(ColumnReader.TYPE_OF) && !columns.contains(column)) {
        job.diagnostics()
            .report(
                TableProblem.UNUSED_TYPE_OF
                    .at(table.locationOf(name), name, table.name(), column)
                    .suggesting(column, columns));
      }
    }
  }

  private static List<DefRecord> allDefs(AnyRecord table, RowClass rows) {
    if (rows.defs().isEmpty()) {
      throw empty(table, "there is no def of '" + rows.declaration().name() + "'");
    }
    return rows.defs();
  }

  private static List<DefRecord> selectedDefs(DefRecord table, RowClass rows) {
    List<DefRecord> all = allDefs(table, rows);
    String flag = table.findString("FilterClassField").orElse(null);
    if (flag == null) {
      return all;
    }
    rows.requireField(flag, table, "FilterClassField");
    List<DefRecord> selected = all.stream().filter(def -> def.getBoolean(flag)).toList();
    if (selected.isEmpty()) {
      throw empty(table, "no def of '" + rows.declaration().name() + "' sets '" + flag + "'");
    }
    return selected;
  }

  private static DiagnosticException empty(AnyRecord table, String why) {
    return TableProblem.EMPTY_TABLE.failure(table.location(), table.name(), why);
  }

  /** Reports the mistake in each column, and gives up on the table if there is any. */
  private LookupReader readRows(AnyRecord table, List<String> names, List<DefRecord> defs) {
    List<Column> columns = new ArrayList<>();
    Cell[][] cells = new Cell[defs.size()][names.size()];
    Independently.map(
        names,
        job.diagnostics(),
        name -> {
          ColumnReader reader = new ColumnReader(job, table, name, defs);
          Column column = reader.column(columns.size(), enumReader);
          reader.fill(column, cells);
          return columns.add(column);
        });
    List<Row> rows = new ArrayList<>(defs.size());
    for (int i = 0; i < defs.size(); i++) {
      rows.add(new Row(defs.get(i), cells[i]));
    }
    return new LookupReader(job.diagnostics(), table, columns, rows);
  }
}
