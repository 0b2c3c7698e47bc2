package dev.jtablegen.generate.availability;

import com.google.auto.service.AutoService;
import dev.jtablegen.backend.Backend;
import dev.jtablegen.backend.Job;
import dev.jtablegen.backend.Language;
import dev.jtablegen.generate.BuiltInBackend;
import dev.jtablegen.machine.Machine;
import dev.jtablegen.machine.subtarget.AvailabilityTable;
import dev.jtablegen.machine.subtarget.PredicateProblem;
import java.util.Set;

/** {@code -print-availability}. */
@AutoService(Backend.class)
public final class AvailabilityBackend extends BuiltInBackend {
  public AvailabilityBackend() {
    super(
        "print-availability",
        "Print which processors have each instruction, as text, json or html",
        Language.TEXT);
  }

  @Override
  public Set<String> options() {
    return Set.of("format");
  }

  @Override
  public void run(Job job) {
    AvailabilityTable table = new AvailabilityTable(job.records(), Machine.of(job).subtargets());
    String format = job.option("format").orElse("text");
    switch (format) {
      case "text" -> new AvailabilityReport(table, job.text()).writeText();
      case "json" -> new AvailabilityReport(table, job.text()).writeJson();
      case "html" -> AvailabilityPage.write(table, job.text());
      default -> throw PredicateProblem.UNKNOWN_FORMAT.refuse(format);
    }
  }
}
