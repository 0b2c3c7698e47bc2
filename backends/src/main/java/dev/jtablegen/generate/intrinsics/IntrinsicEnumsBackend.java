package dev.jtablegen.generate.intrinsics;

import com.google.auto.service.AutoService;
import dev.jtablegen.backend.Backend;
import dev.jtablegen.backend.Job;
import dev.jtablegen.machine.intrinsics.Intrinsics;

/** {@code -gen-intrinsic-enums}. */
@AutoService(Backend.class)
public final class IntrinsicEnumsBackend extends IntrinsicsBackend {
  @Override
  public String action() {
    return "gen-intrinsic-enums";
  }

  @Override
  public String summary() {
    return "Generate the ids of intrinsics";
  }

  @Override
  void writeCpp(Job job, Intrinsics intrinsics) {
    CppEnums.write(job, intrinsics);
  }
}
