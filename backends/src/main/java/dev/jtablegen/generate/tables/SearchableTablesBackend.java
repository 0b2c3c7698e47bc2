package dev.jtablegen.generate.tables;

import com.google.auto.service.AutoService;
import dev.jtablegen.backend.Backend;
import dev.jtablegen.backend.Job;
import dev.jtablegen.backend.Language;
import dev.jtablegen.generate.BuiltInBackend;
import dev.jtablegen.generate.tables.cpp.CppTables;
import dev.jtablegen.generate.tables.java.JavaTables;
import dev.jtablegen.generate.tables.model.Lookup;
import dev.jtablegen.generate.tables.model.Table;
import dev.jtablegen.generate.tables.model.TableProblem;
import dev.jtablegen.generate.tables.model.TableSet;
import dev.jtablegen.machine.target.Upstream;
import dev.jtablegen.model.RecordSet;
import java.util.stream.Stream;

/** {@code -gen-searchable-tables}. */
@AutoService(Backend.class)
public final class SearchableTablesBackend extends BuiltInBackend {
  public SearchableTablesBackend() {
    super(
        "gen-searchable-tables",
        "Generate enums, tables and their lookups",
        Language.TEXT,
        Language.JAVA);
  }

  @Override
  public boolean isCalledFor(RecordSet records) {
    return !records.instancesOf("GenericTable").isEmpty()
        || !records.instancesOf("GenericEnum").isEmpty()
        || !records.instancesOf("SearchableTable").isEmpty();
  }

  @Override
  public boolean isCalledForByExtension(RecordSet records) {
    return Stream.of("GenericTable", "GenericEnum")
        .flatMap(type -> records.unsortedInstancesOf(type).stream())
        .anyMatch(def -> !Upstream.has(def.location()));
  }

  @Override
  public void checkBeforeHandingOn(Job job) {
    for (Table table : TableSet.of(job).tables()) {
      for (Lookup lookup : table.lookups()) {
        if (lookup.style().returnsRange() && !lookup.style().isPrimary()) {
          job.diagnostics()
              .report(TableProblem.RANGE_NOT_KEPT.at(lookup.location(), lookup.name()));
        }
      }
    }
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
