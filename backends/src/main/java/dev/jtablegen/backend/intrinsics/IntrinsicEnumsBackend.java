package dev.jtablegen.backend.intrinsics;

import com.google.auto.service.AutoService;
import dev.jtablegen.backend.Backend;
import dev.jtablegen.backend.Job;
import dev.jtablegen.backend.Language;
import java.util.Set;

/** {@code -gen-intrinsic-enums}. In Java it is the same as {@link IntrinsicImplBackend}. */
@AutoService(Backend.class)
public final class IntrinsicEnumsBackend implements Backend {
  @Override
  public String action() {
    return "gen-intrinsic-enums";
  }

  @Override
  public String summary() {
    return "Generate the ids of intrinsics";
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
  public void run(Job job) {
    IntrinsicSet intrinsics = IntrinsicSet.of(job);
    if (job.diagnostics().hasErrors()) {
      return;
    }
    if (job.language() == Language.JAVA) {
      JavaIntrinsics.write(job, intrinsics);
    } else {
      CppEnums.write(job, intrinsics);
    }
  }
}
