package dev.jtablegen;

import dev.jtablegen.host.CallSite;

/** What a {@code let} can set: a {@link Field}, or some bits of a {@link BitsField}. */
public sealed interface Assignable permits Field, BitsField.OneBit, BitsField.Slice {
  /** {@code this = value}, for {@link Scope#let(Setting...)} or as a named argument. */
  default Setting is(Object value) {
    return Setting.of(this, value, CallSite.here(), 0);
  }
}
