package dev.jtablegen.generate.features;

import com.google.auto.service.AutoService;
import dev.jtablegen.backend.Backend;
import dev.jtablegen.backend.Job;
import dev.jtablegen.generate.availability.AvailabilityReport;
import java.util.Set;

/** {@code -print-availability}. */
@AutoService(Backend.class)
public final class AvailabilityBackend implements Backend {
  @Override
  public String action() {
    return "print-availability";
  }

  @Override
  public String summary() {
    return "Print which processors have each instruction, as text, json or html";
  }

  @Override
  public Set<String> options() {
    return Set.of("format");
  }

  @Override
  public void run(Job job) {
    AvailabilityReport.write(job, job.option("format").orElse("text"));
  }
}
