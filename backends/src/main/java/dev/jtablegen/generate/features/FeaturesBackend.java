package dev.jtablegen.generate.features;

import com.google.auto.service.AutoService;
import dev.jtablegen.backend.Backend;
import dev.jtablegen.backend.Job;
import dev.jtablegen.backend.Language;
import dev.jtablegen.emit.features.FeatureSetClass;
import dev.jtablegen.generate.BuiltInBackend;
import dev.jtablegen.machine.subtarget.checks.SubtargetChecks;
import dev.jtablegen.model.RecordSet;

/** {@code -gen-features}. */
@AutoService(Backend.class)
public final class FeaturesBackend extends BuiltInBackend {
  public FeaturesBackend() {
    super(
        "gen-features",
        "Generate features, processors and which instructions they allow, as Java",
        Language.JAVA);
  }

  @Override
  public boolean isCalledFor(RecordSet records) {
    return !records.instancesOf("SubtargetFeature").isEmpty()
        || (records.findClass("SubtargetFeature").isPresent()
            && !records.instancesOf("Processor").isEmpty());
  }

  @Override
  public void run(Job job) {
    SubtargetChecks.names(job);
    FeatureSetClass.of(job).write(job);
  }
}
