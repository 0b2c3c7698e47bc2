package dev.jtablegen.generate.tables;

import com.google.auto.service.AutoService;
import dev.jtablegen.backend.Backend;
import dev.jtablegen.backend.Job;
import dev.jtablegen.backend.Language;
import dev.jtablegen.generate.tables.cpp.CppTables;
import dev.jtablegen.generate.tables.java.JavaTables;
import dev.jtablegen.generate.tables.model.TableSet;
import dev.jtablegen.model.RecordSet;
import java.util.Set;

/** {@code -gen-searchable-tables}. */
@AutoService(Backend.class)
public final class SearchableTablesBackend implements Backend {
  @Override
  public String action() {
    return "gen-searchable-tables";
  }

  @Override
  public String summary() {
    return "Generate enums, tables and their lookups";
  }

  @Override
  public Set<Language> languages() {
    return Set.of(Language.TEXT, Language.JAVA);
  }

  @Override
  public boolean isCalledFor(RecordSet records) {
    return !records.instancesOf("GenericTable").isEmpty()
        || !records.instancesOf("GenericEnum").isEmpty()
        || !records.instancesOf("SearchableTable").isEmpty();
  }

  @Override
  public void run(Job job) {
    TableSet tables = TableSet.of(job);
    if (job.diagnostics().hasErrors()) {
      return;
    }
    if (job.language() == Language.JAVA) {
      JavaTables.write(job, tables);
    } else {
      CppTables.write(job, tables);
    }
  }
}
