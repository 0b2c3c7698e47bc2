package dev.jtablegen.generate.records;

import com.google.auto.service.AutoService;
import dev.jtablegen.backend.Backend;
import dev.jtablegen.backend.Job;
import dev.jtablegen.backend.Language;
import dev.jtablegen.generate.BuiltInBackend;

/** {@code -null-backend}. */
@AutoService(Backend.class)
public final class NullBackend extends BuiltInBackend {
  public NullBackend() {
    super("null-backend", "Evaluate the input and write nothing", Language.TEXT);
  }

  @Override
  public void run(Job job) {}
}
