package dev.jtablegen.eval.records;

import java.util.ArrayList;
import java.util.List;

/** A multiclass: the defs, loops and checks that each {@code defm} of it copies. */
public final class MulticlassDef {
  public final ParameterList signature;
  public final List<Entry> entries = new ArrayList<>();

  /** Whether an error left it without some of its entries. */
  public boolean isIncomplete;

  public MulticlassDef(ParameterList signature) {
    this.signature = signature;
  }
}
