package dev.jtablegen.generate.intrinsics;

import dev.jtablegen.backend.Job;
import dev.jtablegen.backend.Language;
import dev.jtablegen.generate.BuiltInBackend;
import dev.jtablegen.machine.Machine;
import dev.jtablegen.machine.intrinsics.Intrinsics;
import java.util.Set;

/** What the two actions on intrinsics share. They differ only in the C++ that they write. */
abstract class IntrinsicsBackend extends BuiltInBackend {
  static final String PREFIX_OPTION = "intrinsic-prefix";

  IntrinsicsBackend(String action, String summary) {
    super(action, summary, Language.TEXT, Language.JAVA);
  }

  @Override
  public final Set<String> options() {
    return Set.of(PREFIX_OPTION);
  }

  @Override
  public final void checkBeforeHandingOn(Job job) {
    Machine.of(job).intrinsics().checkThoseOfKnownProperties();
  }

  @Override
  public final void run(Job job) {
    Intrinsics intrinsics = Machine.of(job).intrinsics();
    intrinsics.check();
    if (job.diagnostics().hasErrors()) {
      return;
    }
    if (job.language() == Language.JAVA) {
      JavaIntrinsics.write(job, intrinsics);
    } else {
      writeCpp(job, intrinsics);
    }
  }

  abstract void writeCpp(Job job, Intrinsics intrinsics);
}
