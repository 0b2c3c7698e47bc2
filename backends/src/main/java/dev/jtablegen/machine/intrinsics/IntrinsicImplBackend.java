package dev.jtablegen.machine.intrinsics;

import com.google.auto.service.AutoService;
import dev.jtablegen.backend.Backend;
import dev.jtablegen.backend.Job;
import dev.jtablegen.model.RecordSet;

/** {@code -gen-intrinsic-impl}. */
@AutoService(Backend.class)
public final class IntrinsicImplBackend extends IntrinsicsBackend {
  @Override
  public String action() {
    return "gen-intrinsic-impl";
  }

  @Override
  public String summary() {
    return "Generate the names, signatures and attributes of intrinsics";
  }

  @Override
  public boolean isCalledFor(RecordSet records) {
    return !records.instancesOf("Intrinsic").isEmpty();
  }

  @Override
  void writeCpp(Job job, IntrinsicSet intrinsics) {
    CppImpl.write(job, intrinsics);
  }
}
