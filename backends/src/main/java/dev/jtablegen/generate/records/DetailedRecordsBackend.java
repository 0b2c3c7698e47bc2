package dev.jtablegen.generate.records;

import com.google.auto.service.AutoService;
import dev.jtablegen.backend.Backend;
import dev.jtablegen.backend.Job;

/** {@code -print-detailed-records}. */
@AutoService(Backend.class)
public final class DetailedRecordsBackend implements Backend {
  @Override
  public String action() {
    return "print-detailed-records";
  }

  @Override
  public String summary() {
    return "Print every variable, class and def, with where each part was written";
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
