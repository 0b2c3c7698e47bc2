package dev.jtablegen.generate.records;

import com.google.auto.service.AutoService;
import dev.jtablegen.backend.Backend;
import dev.jtablegen.backend.Job;
import dev.jtablegen.backend.Language;
import dev.jtablegen.generate.BuiltInBackend;

/** {@code -dump-json}. */
@AutoService(Backend.class)
public final class JsonBackend extends BuiltInBackend {
  public JsonBackend() {
    super("dump-json", "Print every def as JSON", Language.TEXT);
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
