package dev.jtablegen.generate.registers;

import com.google.auto.service.AutoService;
import dev.jtablegen.backend.Backend;
import dev.jtablegen.backend.Job;
import dev.jtablegen.backend.Language;
import dev.jtablegen.generate.BuiltInBackend;
import dev.jtablegen.generate.registers.cpp.CppRegisterInfo;
import dev.jtablegen.generate.registers.java.JavaRegisterInfo;
import dev.jtablegen.machine.Machine;
import dev.jtablegen.machine.registers.Registers;
import dev.jtablegen.machine.target.TargetDef;
import dev.jtablegen.model.RecordSet;

/** Generates a target's registers, their tuples and their classes. */
@AutoService(Backend.class)
public final class RegisterInfoBackend extends BuiltInBackend {
  public RegisterInfoBackend() {
    super(
        "gen-register-info",
        "Generate registers, tuples and register classes",
        Language.TEXT,
        Language.JAVA);
  }

  @Override
  public boolean isCalledFor(RecordSet records) {
    return TargetDef.isIn(records) && !records.instancesOf("RegisterClass").isEmpty();
  }

  @Override
  public void checkBeforeHandingOn(Job job) {
    Machine.of(job).registers();
  }

  @Override
  public void run(Job job) {
    Registers registers = Machine.of(job).registers();
    if (job.language() == Language.JAVA) {
      new JavaRegisterInfo(job, registers).write();
    } else {
      CppRegisterInfo.write(job, registers);
    }
  }
}
