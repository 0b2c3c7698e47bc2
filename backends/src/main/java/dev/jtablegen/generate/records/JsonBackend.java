package dev.jtablegen.generate.records;

import com.google.auto.service.AutoService;
import dev.jtablegen.backend.Backend;
import dev.jtablegen.backend.Job;

/** {@code -dump-json}. */
@AutoService(Backend.class)
public final class JsonBackend implements Backend {
  @Override
  public String action() {
    return "dump-json";
  }

  @Override
  public String summary() {
    return "Print every def as JSON";
  }

  @Override
  public boolean printsLlvmLocations() {
    return true;
  }

  @Override
  public void run(Job job) {
    new JsonRecords(job.text()).print(job.records());
  }
}
