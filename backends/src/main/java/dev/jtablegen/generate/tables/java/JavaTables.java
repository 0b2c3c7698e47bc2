package dev.jtablegen.generate.tables.java;

import com.palantir.javapoet.ClassName;
import dev.jtablegen.backend.Job;
import dev.jtablegen.emit.java.JavaNames;
import dev.jtablegen.generate.tables.model.Enumeration;
import dev.jtablegen.generate.tables.model.Table;
import dev.jtablegen.generate.tables.model.TableProblem;
import dev.jtablegen.generate.tables.model.TableSet;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Writes a Java type for each table and each enum. */
public final class JavaTables {
  /** A constructor takes 254 words, and a {@code long} is two. */
  private static final int MAX_COLUMNS = 127;

  private JavaTables() {}

  public static void write(Job job, TableSet set) {
    JavaNames names = JavaNames.ofTypes(JavaTable.ROW, JavaTable.DATA, JavaTable.IDS);
    List<ClassName> tableNames = new ArrayList<>();
    for (Table table : set.tables()) {
      String name = table.name().endsWith("Table") ? table.name() : table.name() + "_Table";
      tableNames.add(ClassName.get(job.javaPackage(), names.claim(JavaNames.upperCamel(name))));
    }
    Map<Enumeration, JavaEnum> enums = new HashMap<>();
    for (Enumeration enumeration : set.enums()) {
      String name = names.claim(JavaNames.upperCamel(enumeration.name()));
      JavaEnum javaEnum = new JavaEnum(ClassName.get(job.javaPackage(), name), enumeration);
      enums.put(enumeration, javaEnum);
      javaEnum.type().write(job, enumeration.source().location());
    }
    for (int i = 0; i < tableNames.size(); i++) {
      Table table = set.tables().get(i);
      int count = table.columns().size();
      if (count > MAX_COLUMNS) {
        job.diagnostics()
            .report(
                TableProblem.TOO_MANY_COLUMNS.at(
                    table.source().location(), table.name(), count, MAX_COLUMNS));
      } else {
        new JavaTable(tableNames.get(i), table, enums).type().write(job, table.source().location());
      }
    }
  }
}
