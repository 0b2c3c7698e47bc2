package dev.jtablegen.machine.intrinsics;

import dev.jtablegen.model.DefRecord;

/** One checked intrinsic. */
record Intrinsic(
    IntrinsicIds.Entry entry,
    Signature signature,
    Properties properties,
    String clangBuiltin,
    String msBuiltin) {
  Intrinsic(IntrinsicIds.Entry entry, Signature signature, Properties properties) {
    this(
        entry,
        signature,
        properties,
        entry.def().findString("ClangBuiltinName").orElse(""),
        entry.def().findString("MSBuiltinName").orElse(""));
  }

  DefRecord def() {
    return entry.def();
  }

  int id() {
    return entry.id();
  }

  String name() {
    return entry.name();
  }

  String target() {
    return entry.target();
  }
}
