package dev.jtablegen.machine.intrinsics;

import com.google.auto.service.AutoService;
import dev.jtablegen.backend.Backend;
import dev.jtablegen.backend.Job;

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
  void writeCpp(Job job, IntrinsicSet intrinsics) {
    CppEnums.write(job, intrinsics);
  }
}
