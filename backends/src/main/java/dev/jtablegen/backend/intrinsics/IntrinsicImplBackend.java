package dev.jtablegen.backend.intrinsics;

import com.google.auto.service.AutoService;
import dev.jtablegen.backend.Backend;
import dev.jtablegen.backend.Job;
import dev.jtablegen.backend.Language;
import dev.jtablegen.model.RecordSet;
import java.util.Set;

/** {@code -gen-intrinsic-impl}. */
@AutoService(Backend.class)
public final class IntrinsicImplBackend implements Backend {
  @Override
  public String action() {
    return "gen-intrinsic-impl";
  }

  @Override
  public String summary() {
    return "Generate the names, signatures and attributes of intrinsics";
  }

  @Override
  public Set<String> options() {
    return Set.of(IntrinsicSet.PREFIX_OPTION);
  }

  @Override
  public Set<Language> languages() {
    return Set.of(Language.TEXT, Language.JAVA);
  }

  @Override
  public boolean isCalledFor(RecordSet records) {
    return !records.instancesOf("Intrinsic").isEmpty();
  }

  @Override
  public void run(Job job) {
    IntrinsicSet intrinsics = IntrinsicSet.of(job);
    if (job.diagnostics().hasErrors()) {
      return;
    }
    if (job.language() == Language.JAVA) {
      JavaIntrinsics.write(job, intrinsics);
    } else {
      CppImpl.write(job, intrinsics);
    }
  }
}
