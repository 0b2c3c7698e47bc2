package dev.jtablegen.generate.records;

import com.google.auto.service.AutoService;
import dev.jtablegen.backend.Backend;
import dev.jtablegen.backend.Job;
import dev.jtablegen.backend.Language;
import dev.jtablegen.generate.BuiltInBackend;
import dev.jtablegen.model.AnyRecord;
import dev.jtablegen.model.TextOutput;
import java.util.List;

/** {@code -print-records}, in LLVM's format. */
@AutoService(Backend.class)
public final class PrintRecordsBackend extends BuiltInBackend {
  public PrintRecordsBackend() {
    super("print-records", "Print every class and def (the default)", Language.TEXT);
  }

  @Override
  public void run(Job job) {
    TextOutput out = job.text();
    out.append("------------- Classes -----------------\n");
    print("class ", job.records().classes(), out);
    out.append("------------- Defs -----------------\n");
    print("def ", job.records().defs(), out);
  }

  private static void print(String keyword, List<? extends AnyRecord> records, TextOutput out) {
    for (AnyRecord record : records) {
      record.printDefinitionTo(out.append(keyword));
    }
  }
}
