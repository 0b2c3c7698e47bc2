package dev.jtablegen.generate.records;

import com.google.auto.service.AutoService;
import dev.jtablegen.backend.Backend;
import dev.jtablegen.backend.Job;

/** {@code -null-backend}. */
@AutoService(Backend.class)
public final class NullBackend implements Backend {
  @Override
  public String action() {
    return "null-backend";
  }

  @Override
  public String summary() {
    return "Evaluate the input and write nothing";
  }

  @Override
  public void run(Job job) {}
}
