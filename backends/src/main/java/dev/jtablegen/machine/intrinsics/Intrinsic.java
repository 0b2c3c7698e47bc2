package dev.jtablegen.machine.intrinsics;

import dev.jtablegen.model.DefRecord;

/** One checked intrinsic. */
public record Intrinsic(
    IntrinsicIds.Entry entry,
    IntrinsicSignature signature,
    IntrinsicProperties properties,
    String clangBuiltin,
    String msBuiltin) {
  Intrinsic(
      IntrinsicIds.Entry entry, IntrinsicSignature signature, IntrinsicProperties properties) {
    this(
        entry,
        signature,
        properties,
        entry.def().findString("ClangBuiltinName").orElse(""),
        entry.def().findString("MSBuiltinName").orElse(""));
  }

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
