package dev.jtablegen.generate.tables;

import dev.jtablegen.backend.Job;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.emit.cpp.CppNames;
import dev.jtablegen.model.AnyRecord;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.TextOutput;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;

/** Writes enums and tables as C++, in llvm-tblgen's layout. */
final class CppTables {
  private final Job job;
  private final TextOutput out;
  private final SortedSet<String> guards = new TreeSet<>();

  private CppTables(Job job) {
    this.job = job;
    this.out = job.text();
  }

  static void write(Job job, TableSet set) {
    CppTables writer = new CppTables(job);
    set.enums().forEach(writer::writeEnum);
    set.tables().forEach(writer::writeTable);
    for (String guard : writer.guards) {
      job.text().append("#undef ").append(guard).append('\n');
    }
  }

  private void writeEnum(Enumeration enumeration) {
    requireName(enumeration.name(), enumeration.source().location(), "the name of the enum");
    openSection(enumeration.source(), "DECL");
    UnderlyingType type = enumeration.type();
    if (type.isStated() && !type.isName()) {
      Location at = enumeration.source().locationOf(EnumReader.UNDERLYING_TYPE);
      job.diagnostics()
          .report(CppNames.NOT_CPP_NAME.at(at, "the type of the enum", type.spelling()));
    }
    out.append("enum ").append(enumeration.name());
    out.append(type.isStated() ? " : " + type.spelling() : "").append(" {\n");
    for (Enumeration.Entry entry : enumeration.entries()) {
      if (enumeration.source() instanceof DefRecord) {
        requireName(entry.name(), entry.def().location(), "an enumerator of " + enumeration.name());
      }
      out.append("  ").append(entry.name()).append(" = ");
      out.append(type.literal(entry.value())).append(",\n");
    }
    out.append("};\n#endif\n\n");
  }

  private void writeTable(Table table) {
    String array = table.source() instanceof DefRecord ? table.name() : table.name() + "sList";
    requireName(array, table.source().location(), "the name of the table");
    List<CppLookup> lookups = new ArrayList<>();
    for (Lookup lookup : table.lookups()) {
      requireName(lookup.name(), lookup.location(), "the name of the lookup");
      if (lookup.style().isPrimary()) {
        lookup.key().forEach(c -> requireName(c.name(), lookup.location(), "a member of the row"));
      }
      lookups.add(new CppLookup(out, table, array, lookup));
    }
    openSection(table.source(), "DECL");
    for (CppLookup lookup : lookups) {
      out.append(lookup.signature()).append(";\n");
    }
    out.append("#endif\n\n");
    openSection(table.source(), "IMPL");
    out.append("constexpr ").append(table.rowType()).append(' ').append(array).append("[] = {\n");
    for (int i = 0; i < table.rows().size(); i++) {
      writeRow(table, table.rows().get(i));
      out.append(", // ").append(i).append('\n');
    }
    out.append(" };\n");
    lookups.forEach(CppLookup::writeDefinition);
    out.append("#endif\n\n");
  }

  private void writeRow(Table table, Row row) {
    out.append("  { ");
    for (Column column : table.columns()) {
      Cell cell = row.cell(column);
      checkCell(row.def(), column, cell);
      out.append(column.position() == 0 ? "" : ", ").append(CppCells.spell(column, cell));
    }
    out.append(" }");
  }

  private void checkCell(DefRecord def, Column column, Cell cell) {
    if (cell.shape() == Cell.Shape.LIST) {
      cell.elements().forEach(element -> checkCell(def, column, element));
    } else if (column.kind() == Column.Kind.INSTRUCTION || column.kind() == Column.Kind.INTRINSIC) {
      requireName(cell.text(), def.location(), "the " + column.name() + " of " + def.name());
    } else if (cell.text().indexOf('\0') >= 0) {
      job.diagnostics()
          .report(TableProblem.NUL_IN_CPP_STRING.at(def.location(), column.name(), def.name()));
    }
  }

  private void openSection(AnyRecord source, String part) {
    String name = source instanceof DefRecord ? source.name() : Cell.fold(source.name());
    String guard = "GET_" + name + "_" + part;
    guards.add(guard);
    out.append("#ifdef ").append(guard).append('\n');
  }

  private void requireName(String name, Location location, String role) {
    if (!CppNames.isIdentifier(name)) {
      job.diagnostics().report(CppNames.NOT_CPP_NAME.at(location, role, name));
    }
  }
}
