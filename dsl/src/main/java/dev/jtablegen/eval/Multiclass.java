package dev.jtablegen.eval;

import java.util.ArrayList;
import java.util.List;

/** A multiclass: the defs, loops and checks that each {@code defm} of it copies. */
final class Multiclass {
  final Signature signature;
  final List<Entry> entries = new ArrayList<>();

  /** Whether an error left it without some of its entries. */
  boolean isIncomplete;

  Multiclass(Signature signature) {
    this.signature = signature;
  }
}
