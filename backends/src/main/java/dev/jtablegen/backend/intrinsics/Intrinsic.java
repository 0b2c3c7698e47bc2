package dev.jtablegen.backend.intrinsics;

import dev.jtablegen.backend.target.IntrinsicIds;
import dev.jtablegen.model.DefRecord;

/** One checked intrinsic. */
record Intrinsic(IntrinsicIds.Entry entry, Signature signature, Properties properties) {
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
