package dev.jtablegen.generate.checks;

import com.google.auto.service.AutoService;
import dev.jtablegen.backend.Backend;
import dev.jtablegen.backend.Job;
import dev.jtablegen.backend.Language;
import dev.jtablegen.generate.BuiltInBackend;
import dev.jtablegen.machine.Machine;
import dev.jtablegen.machine.instructions.Instructions;
import dev.jtablegen.machine.patterns.PatternFindings;
import dev.jtablegen.model.RecordSet;
import java.util.Set;

/** {@code -check-target}. It writes nothing, in either language. */
@AutoService(Backend.class)
public final class CheckTargetBackend extends BuiltInBackend {
  public CheckTargetBackend() {
    super(
        "check-target",
        "Report every mistake that can be found in a target",
        Language.TEXT,
        Language.JAVA);
  }

  @Override
  public Set<String> options() {
    return Set.of(PatternFindings.ALL_WARNINGS);
  }

  @Override
  public boolean isCalledFor(RecordSet records) {
    return Instructions.areIn(records);
  }

  @Override
  public boolean isCalledForByExtension(RecordSet records) {
    return true;
  }

  @Override
  public boolean readsHistory() {
    return true;
  }

  @Override
  public void run(Job job) {
    Machine.of(job).check();
  }
}
