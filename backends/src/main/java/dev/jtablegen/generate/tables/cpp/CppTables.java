package dev.jtablegen.generate.tables.cpp;

import dev.jtablegen.backend.Job;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.emit.cpp.CppNames;
import dev.jtablegen.emit.cpp.CppWriter;
import dev.jtablegen.generate.tables.model.Cell;
import dev.jtablegen.generate.tables.model.Column;
import dev.jtablegen.generate.tables.model.Enumeration;
import dev.jtablegen.generate.tables.model.Lookup;
import dev.jtablegen.generate.tables.model.Row;
import dev.jtablegen.generate.tables.model.Table;
import dev.jtablegen.generate.tables.model.TableProblem;
import dev.jtablegen.generate.tables.model.TableSet;
import dev.jtablegen.generate.tables.model.UnderlyingType;
import dev.jtablegen.llvm.CppWords;
import dev.jtablegen.model.AnyRecord;
import dev.jtablegen.model.DefRecord;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedSet;
import java.util.StringJoiner;
import java.util.TreeSet;

/** Writes enums and tables as C++, in llvm-tblgen's layout. */
public final class CppTables {
  private final Job job;
  private final CppWriter out;
  private final SortedSet<String> guards = new TreeSet<>();

  private CppTables(Job job) {
    this.job = job;
    this.out = new CppWriter(job);
  }

  public static void write(Job job, TableSet set) {
    CppTables writer = new CppTables(job);
    set.enums().forEach(writer::writeEnum);
    set.tables().forEach(writer::writeTable);
    for (String guard : writer.guards) {
      writer.out.with("guard", guard).print("#undef ${guard}\n");
    }
  }

  private void writeEnum(Enumeration enumeration) {
    requireName(enumeration.name(), enumeration.source().location(), "the name of the enum");
    UnderlyingType type = enumeration.type();
    if (type.isStated() && !isTypeName(type.spelling())) {
      Location at = enumeration.source().locationOf(UnderlyingType.FIELD);
      job.diagnostics()
          .report(CppNames.NOT_CPP_NAME.at(at, "the type of the enum", type.spelling()));
    }
    out.guard(guard(enumeration.source(), "DECL"), () -> defineEnum(enumeration, type));
  }

  private void defineEnum(Enumeration enumeration, UnderlyingType type) {
    out.with("name", enumeration.name()).with("type", type.spelling());
    out.print(type.isStated() ? "enum ${name} : ${type} {\n" : "enum ${name} {\n");
    for (Enumeration.Entry entry : enumeration.entries()) {
      if (enumeration.source() instanceof DefRecord) {
        requireName(entry.name(), entry.def().location(), "an enumerator of " + enumeration.name());
      }
      out.with("name", entry.name()).with("value", CppCells.enumerator(type, entry.value()));
      out.print("  ${name} = ${value},\n");
    }
    out.print("};\n");
  }

  /** Whether it is only words, with spaces or {@code ::} between them. */
  private static boolean isTypeName(String type) {
    return List.of(type.replace("::", " ").strip().split(" +", -1)).stream()
        .allMatch(CppWords::isWord);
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
    out.guard(guard(table.source(), "DECL"), () -> lookups.forEach(CppLookup::writeDeclaration));
    out.guard(guard(table.source(), "IMPL"), () -> defineTable(table, array, lookups));
  }

  private void defineTable(Table table, String array, List<CppLookup> lookups) {
    out.with("Row", table.rowType())
        .with("array", array)
        .print("constexpr ${Row} ${array}[] = {\n");
    for (int i = 0; i < table.rows().size(); i++) {
      Row row = table.rows().get(i);
      StringJoiner cells = new StringJoiner(", ");
      for (Column column : table.columns()) {
        checkCell(row.def(), column, row.cell(column));
        cells.add(CppCells.spell(column, row.cell(column)));
      }
      out.with("cells", cells).with("position", i).print("  { ${cells} }, // ${position}\n");
    }
    out.print(" };\n");
    lookups.forEach(CppLookup::writeDefinition);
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

  private String guard(AnyRecord source, String part) {
    String name = source instanceof DefRecord ? source.name() : Cell.fold(source.name());
    String guard = "GET_" + name + "_" + part;
    guards.add(guard);
    return guard;
  }

  private void requireName(String name, Location location, String role) {
    if (!CppNames.isIdentifier(name)) {
      job.diagnostics().report(CppNames.NOT_CPP_NAME.at(location, role, name));
    }
  }
}
