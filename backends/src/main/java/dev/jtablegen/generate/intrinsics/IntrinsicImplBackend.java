package dev.jtablegen.generate.intrinsics;

import com.google.auto.service.AutoService;
import dev.jtablegen.backend.Backend;
import dev.jtablegen.backend.Job;
import dev.jtablegen.machine.intrinsics.Intrinsics;
import dev.jtablegen.model.RecordSet;

/** {@code -gen-intrinsic-impl}. */
@AutoService(Backend.class)
public final class IntrinsicImplBackend extends IntrinsicsBackend {
  public IntrinsicImplBackend() {
    super("gen-intrinsic-impl", "Generate the names, signatures and attributes of intrinsics");
  }

  @Override
  public boolean isCalledFor(RecordSet records) {
    return Intrinsics.areUsedIn(records);
  }

  @Override
  void writeCpp(Job job, Intrinsics intrinsics) {
    CppImpl.write(job, intrinsics);
  }
}
