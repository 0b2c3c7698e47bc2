package dev.jtablegen.eval.terms;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** The values of one binder's variables, in front of those of the binders around it. */
public final class Frame {
  final Binder binder;
  final @Nullable Frame outer;
  final long mask;

  /** Null where a variable stays unbound. */
  private final @Nullable Term[] values;

  /** A default may mention other parameters, which are put into it when it is first used. */
  private @Nullable BitSet settled;

  public Frame(Binder binder, @Nullable Term[] values, @Nullable Frame outer) {
    this.binder = binder;
    this.values = values;
    this.outer = outer;
    this.mask = binder.bit | (outer == null ? 0 : outer.mask);
  }

  Term valueOf(VariableTerm variable, Pass pass) {
    int index = variable.index;
    Term value = values[index];
    if (value == null) {
      return variable;
    }
    if ((value.summary & pass.mask) != 0 && (settled == null || !settled.get(index))) {
      long seen = pass.seen;
      values[index] = null;
      value = pass.visit(value);
      values[index] = value;
      settled = settled == null ? new BitSet() : settled;
      settled.set(index);
      pass.seen = seen;
    }
    return value;
  }
}
