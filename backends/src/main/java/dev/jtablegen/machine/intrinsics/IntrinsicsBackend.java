package dev.jtablegen.machine.intrinsics;

import dev.jtablegen.backend.Backend;
import dev.jtablegen.backend.Job;
import dev.jtablegen.backend.Language;
import java.util.Set;

/** What the two actions on intrinsics share. They differ only in the C++ that they write. */
abstract class IntrinsicsBackend implements Backend {
  @Override
  public final Set<String> options() {
    return Set.of(IntrinsicSet.PREFIX_OPTION);
  }

  @Override
  public final Set<Language> languages() {
    return Set.of(Language.TEXT, Language.JAVA);
  }

  @Override
  public final void run(Job job) {
    IntrinsicSet intrinsics = IntrinsicSet.of(job);
    if (job.diagnostics().hasErrors()) {
      return;
    }
    if (job.language() == Language.JAVA) {
      JavaIntrinsics.write(job, intrinsics);
    } else {
      writeCpp(job, intrinsics);
    }
  }

  abstract void writeCpp(Job job, IntrinsicSet intrinsics);
}
