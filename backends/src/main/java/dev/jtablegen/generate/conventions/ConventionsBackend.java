package dev.jtablegen.generate.conventions;

import com.google.auto.service.AutoService;
import dev.jtablegen.backend.Backend;
import dev.jtablegen.backend.Job;
import dev.jtablegen.backend.Language;
import dev.jtablegen.generate.BuiltInBackend;
import dev.jtablegen.machine.Machine;
import dev.jtablegen.machine.conventions.CallingConventions;
import dev.jtablegen.machine.target.TargetDef;
import dev.jtablegen.model.RecordSet;

/** {@code -gen-conventions}. */
@AutoService(Backend.class)
public final class ConventionsBackend extends BuiltInBackend {

  public ConventionsBackend() {
    super(
        "gen-conventions",
        "Generate where each calling convention puts arguments and results, as Java",
        Language.JAVA);
  }

  @Override
  public boolean isCalledFor(RecordSet records) {
    return TargetDef.isIn(records) && CallingConventions.areIn(records);
  }

  @Override
  public void run(Job job) {
    TargetDef.required(job.records(), "CallingConv");
    Machine.of(job).checkConventions();
    new ConventionsClass(job).write();
  }
}
