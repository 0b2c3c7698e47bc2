package dev.jtablegen.generate.records;

import com.google.auto.service.AutoService;
import dev.jtablegen.backend.Backend;
import dev.jtablegen.backend.Job;
import dev.jtablegen.backend.Language;
import dev.jtablegen.generate.BuiltInBackend;

/** {@code -print-detailed-records}. */
@AutoService(Backend.class)
public final class DetailedRecordsBackend extends BuiltInBackend {
  public DetailedRecordsBackend() {
    super(
        "print-detailed-records",
        "Print every variable, class and def, with where each part was written",
        Language.TEXT);
  }

  @Override
  public boolean printsLlvmLocations() {
    return true;
  }

  @Override
  public void run(Job job) {
    new DetailedReport(job.text()).print(job.inputFile(), job.records());
  }
}
