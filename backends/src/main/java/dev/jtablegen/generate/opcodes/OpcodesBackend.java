package dev.jtablegen.generate.opcodes;

import com.google.auto.service.AutoService;
import dev.jtablegen.backend.Backend;
import dev.jtablegen.backend.Job;
import dev.jtablegen.backend.Language;
import dev.jtablegen.machine.Machine;
import dev.jtablegen.machine.instructions.Instructions;
import dev.jtablegen.machine.target.TargetDef;
import dev.jtablegen.model.RecordSet;
import java.util.Set;

/** {@code -gen-opcodes}. */
@AutoService(Backend.class)
public final class OpcodesBackend implements Backend {
  @Override
  public String action() {
    return "gen-opcodes";
  }

  @Override
  public String summary() {
    return "Generate the opcodes, names and operand counts of the instructions, as Java";
  }

  @Override
  public Set<Language> languages() {
    return Set.of(Language.JAVA);
  }

  @Override
  public boolean isCalledFor(RecordSet records) {
    return TargetDef.isIn(records)
        && (Instructions.areIn(records) || !records.instancesOf("GICombiner").isEmpty());
  }

  @Override
  public boolean readsHistory() {
    return true;
  }

  @Override
  public void run(Job job) {
    Machine.of(job).checkInstructions();
    OpcodesClass.write(job);
  }
}
