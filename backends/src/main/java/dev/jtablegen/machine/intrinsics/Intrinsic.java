package dev.jtablegen.machine.intrinsics;

import dev.jtablegen.model.DefRecord;

/** One checked intrinsic. */
public record Intrinsic(
    IntrinsicIds.Entry entry, IntrinsicSignature signature, IntrinsicProperties properties) {

  public DefRecord def() {
    return entry.def();
  }

  public int id() {
    return entry.id();
  }

  public String name() {
    return entry.name();
  }

  public String target() {
    return entry.target();
  }
}
