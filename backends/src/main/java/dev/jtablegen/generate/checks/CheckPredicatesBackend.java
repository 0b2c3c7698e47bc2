package dev.jtablegen.generate.checks;

import com.google.auto.service.AutoService;
import dev.jtablegen.backend.Backend;
import dev.jtablegen.backend.Job;
import dev.jtablegen.backend.Language;
import dev.jtablegen.generate.BuiltInBackend;
import dev.jtablegen.machine.subtarget.checks.SubtargetChecks;
import dev.jtablegen.model.RecordSet;

/** {@code -check-predicates}. It writes nothing, in either language. */
@AutoService(Backend.class)
public final class CheckPredicatesBackend extends BuiltInBackend {
  public CheckPredicatesBackend() {
    super(
        "check-predicates",
        "Report mistakes in features, processors and predicates",
        Language.TEXT,
        Language.JAVA);
  }

  @Override
  public boolean isCalledFor(RecordSet records) {
    return !records.instancesOf("Predicate").isEmpty()
        || !records.instancesOf("SubtargetFeature").isEmpty()
        || !records.instancesOf("Processor").isEmpty();
  }

  @Override
  public boolean readsHistory() {
    return true;
  }

  @Override
  public void run(Job job) {
    SubtargetChecks.run(job);
  }
}
