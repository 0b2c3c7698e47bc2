package dev.jtablegen.generate.registers;

import com.google.auto.service.AutoService;
import dev.jtablegen.backend.Backend;
import dev.jtablegen.backend.Job;
import dev.jtablegen.backend.Language;
import dev.jtablegen.generate.BuiltInBackend;
import dev.jtablegen.generate.registers.cpp.CppBanks;
import dev.jtablegen.generate.registers.java.JavaRegisterEnums;
import dev.jtablegen.machine.Machine;
import dev.jtablegen.machine.registers.RegisterBank;
import dev.jtablegen.machine.registers.Registers;
import dev.jtablegen.machine.target.TargetDef;
import dev.jtablegen.model.RecordSet;
import java.util.List;

/** Generates a target's register banks, and which classes they cover. */
@AutoService(Backend.class)
public final class RegisterBankBackend extends BuiltInBackend {
  public RegisterBankBackend() {
    super("gen-register-bank", "Generate register banks", Language.TEXT, Language.JAVA);
  }

  @Override
  public boolean isCalledFor(RecordSet records) {
    return TargetDef.isIn(records) && !records.instancesOf("RegisterBank").isEmpty();
  }

  @Override
  public void checkBeforeHandingOn(Job job) {
    Machine.of(job).registerBanks();
  }

  @Override
  public void run(Job job) {
    Registers registers = Machine.of(job).registers();
    List<RegisterBank> banks = Machine.of(job).registerBanks();
    if (job.language() == Language.JAVA) {
      JavaRegisterEnums.writeBanks(job, registers, banks);
    } else {
      new CppBanks(job, registers, banks).write();
    }
  }
}
