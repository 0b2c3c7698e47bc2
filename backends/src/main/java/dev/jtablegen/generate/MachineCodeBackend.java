package dev.jtablegen.generate;

import dev.jtablegen.backend.Job;
import dev.jtablegen.backend.Language;
import dev.jtablegen.machine.Machine;
import dev.jtablegen.model.RecordSet;
import java.util.Set;

/** A generator of Java for a target's {@link MachineCode}, which has that code checked first. */
public abstract class MachineCodeBackend extends BuiltInBackend {
  protected MachineCodeBackend(String action, String summary) {
    super(action, summary, Language.JAVA);
  }

  @Override
  public Set<String> options() {
    return MachineCode.OPTIONS;
  }

  @Override
  public boolean isCalledFor(RecordSet records) {
    return MachineCode.isCalledFor(records);
  }

  /** The checks of encodings read it. */
  @Override
  public final boolean readsHistory() {
    return true;
  }

  @Override
  public final void run(Job job) {
    Machine.of(job).checkInstructions();
    generate(job);
  }

  protected abstract void generate(Job job);
}
