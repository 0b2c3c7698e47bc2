package dev.jtablegen.generate.opcodes;

import com.google.auto.service.AutoService;
import dev.jtablegen.backend.Backend;
import dev.jtablegen.backend.Job;
import dev.jtablegen.backend.Language;
import dev.jtablegen.machine.instructions.Opcodes;
import dev.jtablegen.machine.instructions.RegisterFields;
import dev.jtablegen.model.DefRecord;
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
    if (records.instancesOf("Target").isEmpty()) {
      return false;
    }
    for (DefRecord instruction : records.unsortedInstancesOf("Instruction")) {
      if (!Opcodes.isTargetIndependent(instruction)) {
        return true;
      }
    }
    return !records.instancesOf("GICombiner").isEmpty();
  }

  @Override
  public void run(Job job) {
    for (DefRecord instruction : job.records().instancesOf("Instruction")) {
      RegisterFields.check(job, instruction);
    }
    OpcodesClass.write(job);
  }
}
