package dev.jtablegen.generate.records;

import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.model.AnyRecord;
import dev.jtablegen.model.ClassRecord;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.Field;
import dev.jtablegen.model.RecordSet;
import dev.jtablegen.model.TextOutput;
import dev.jtablegen.model.Value;
import java.util.List;
import java.util.Map;

/** Prints LLVM's detailed report, up to its statistics about its own allocator. */
record DetailedReport(TextOutput out) {
  private static final String RULE = "-".repeat(20);

  void print(String inputFile, RecordSet records) {
    out.append("DETAILED RECORDS for file ").append(inputFile).append('\n');
    heading("Global Variables", records.globals().size());
    out.append('\n');
    for (Map.Entry<String, Value> global : records.globals().entrySet()) {
      global.getValue().printTo(out.append(global.getKey()).append(" = "));
      out.append('\n');
    }
    heading("Classes", records.classes().size());
    for (ClassRecord recordClass : records.classes()) {
      title(recordClass);
      parameters(recordClass.parameters());
      body(recordClass, !recordClass.parameters().isEmpty());
    }
    heading("Records", records.defs().size());
    for (DefRecord def : records.defs()) {
      title(def);
      defms(DumpedLocations.of(def));
      body(def, false);
    }
  }

  private void heading(String title, int count) {
    out.append("\n" + RULE + " " + title + " (" + count + ") " + RULE + "\n");
  }

  private void title(AnyRecord record) {
    out.append('\n').append(record.name().isEmpty() ? "\"\"" : record.name());
    endLine(record.location());
  }

  private void parameters(List<ClassRecord.Parameter> parameters) {
    label("Template args", parameters.isEmpty()).append('\n');
    for (ClassRecord.Parameter parameter : parameters) {
      field(parameter, parameter.defaultValue(), parameter.location());
    }
  }

  private void defms(List<String> places) {
    if (places.size() > 1) {
      label("Defm sequence", false);
      for (int i = places.size() - 1; i >= 0; i--) {
        out.append(" |").append(places.get(i)).append('|');
      }
      out.append('\n');
    }
  }

  private void body(AnyRecord record, boolean hasParameters) {
    List<ClassRecord> parents = record.parents();
    label("Superclasses", parents.isEmpty());
    for (ClassRecord ancestor : record.superclasses()) {
      out.append(' ')
          .append(parents.contains(ancestor) ? ancestor.name() : "(" + ancestor.name() + ")");
    }
    out.append('\n');
    List<Field> fields = record.fields();
    // LLVM counts parameters as fields here, although it does not list them again.
    label("Fields", fields.isEmpty() && !hasParameters).append('\n');
    for (int i = 0; i < fields.size(); i++) {
      field(fields.get(i), record.valueAt(i), record.locationOf(fields.get(i).name()));
    }
  }

  private TextOutput label(String label, boolean isEmpty) {
    return out.append("  ").append(label).append(isEmpty ? ": (none)" : ":");
  }

  private void field(Field field, Value value, Location location) {
    boolean isCode = value instanceof Value.Text text && text.isCode();
    out.append(field.hasFieldKeyword() ? "    field " : "    ");
    out.append(isCode ? "code" : field.type().toString());
    value.printTo(out.append(' ').append(field.name()).append(" = "));
    endLine(location);
  }

  private void endLine(Location location) {
    out.append("  |").append(DumpedLocations.of(location)).append("|\n");
  }
}
