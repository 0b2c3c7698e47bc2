package dev.jtablegen.generate.intrinsics;

import com.google.auto.service.AutoService;
import dev.jtablegen.backend.Backend;
import dev.jtablegen.backend.Job;
import dev.jtablegen.machine.intrinsics.Intrinsics;

/** {@code -gen-intrinsic-enums}. */
@AutoService(Backend.class)
public final class IntrinsicEnumsBackend extends IntrinsicsBackend {
  public IntrinsicEnumsBackend() {
    super("gen-intrinsic-enums", "Generate the ids of intrinsics");
  }

  @Override
  void writeCpp(Job job, Intrinsics intrinsics) {
    CppEnums.write(job, intrinsics);
  }
}
