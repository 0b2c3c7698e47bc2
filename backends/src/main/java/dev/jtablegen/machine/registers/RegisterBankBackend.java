package dev.jtablegen.machine.registers;

import com.google.auto.service.AutoService;
import dev.jtablegen.backend.Backend;
import dev.jtablegen.backend.Job;
import dev.jtablegen.backend.Language;
import dev.jtablegen.machine.target.TargetDef;
import dev.jtablegen.model.RecordSet;
import java.util.List;
import java.util.Set;

/** Generates a target's register banks, and which classes they cover. */
@AutoService(Backend.class)
public final class RegisterBankBackend implements Backend {
  @Override
  public String action() {
    return "gen-register-bank";
  }

  @Override
  public String summary() {
    return "Generate register banks";
  }

  @Override
  public Set<Language> languages() {
    return Set.of(Language.TEXT, Language.JAVA);
  }

  @Override
  public boolean isCalledFor(RecordSet records) {
    return TargetDef.isIn(records) && !records.instancesOf("RegisterBank").isEmpty();
  }

  @Override
  public void run(Job job) {
    RegisterInfo info = RegisterInfo.of(job);
    List<RegisterBank> banks = RegisterBank.all(info, job.diagnostics());
    if (job.language() == Language.JAVA) {
      JavaRegisterEnums.writeBanks(job, info, banks);
    } else {
      new CppBanks(job, info, banks).write();
    }
  }
}
