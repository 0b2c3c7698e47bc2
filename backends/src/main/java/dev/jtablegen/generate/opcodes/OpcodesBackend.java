package dev.jtablegen.generate.opcodes;

import com.google.auto.service.AutoService;
import dev.jtablegen.backend.Backend;
import dev.jtablegen.backend.Job;
import dev.jtablegen.backend.Language;
import dev.jtablegen.generate.BuiltInBackend;
import dev.jtablegen.machine.Machine;
import dev.jtablegen.machine.instructions.Instructions;
import dev.jtablegen.machine.target.TargetDef;
import dev.jtablegen.model.RecordSet;

/** {@code -gen-opcodes}. */
@AutoService(Backend.class)
public final class OpcodesBackend extends BuiltInBackend {
  public OpcodesBackend() {
    super(
        "gen-opcodes",
        "Generate the opcodes, names and operand counts of the instructions, as Java",
        Language.JAVA);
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
