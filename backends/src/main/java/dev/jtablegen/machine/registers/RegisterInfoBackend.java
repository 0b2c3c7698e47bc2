package dev.jtablegen.machine.registers;

import com.google.auto.service.AutoService;
import dev.jtablegen.backend.Backend;
import dev.jtablegen.backend.Job;
import dev.jtablegen.backend.Language;
import dev.jtablegen.machine.target.TargetDef;
import dev.jtablegen.model.RecordSet;
import java.util.Set;

/** Generates a target's registers, their tuples and their classes. */
@AutoService(Backend.class)
public final class RegisterInfoBackend implements Backend {
  @Override
  public String action() {
    return "gen-register-info";
  }

  @Override
  public String summary() {
    return "Generate registers, tuples and register classes";
  }

  @Override
  public Set<Language> languages() {
    return Set.of(Language.TEXT, Language.JAVA);
  }

  @Override
  public boolean isCalledFor(RecordSet records) {
    return TargetDef.isIn(records) && !records.instancesOf("RegisterClass").isEmpty();
  }

  @Override
  public void run(Job job) {
    RegisterInfo info = RegisterInfo.of(job);
    if (job.language() == Language.JAVA) {
      JavaRegisterInfo.write(job, info);
    } else {
      CppRegisterInfo.write(job, info);
    }
  }
}
