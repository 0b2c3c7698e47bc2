package dev.jtablegen.eval.terms;

import dev.jtablegen.model.TextOutput;
import dev.jtablegen.model.Type;
import dev.jtablegen.model.Value;
import org.jspecify.annotations.Nullable;

/** A known bit. */
public final class BitTerm extends Term implements Value.Bit {
  static final BitTerm ZERO = new BitTerm(0);
  static final BitTerm ONE = new BitTerm(1);

  final int value;

  private BitTerm(int value) {
    super(TermType.BIT, 0);
    this.value = value;
  }

  public static BitTerm of(boolean isSet) {
    return isSet ? ONE : ZERO;
  }

  @Override
  public boolean isNumber() {
    return true;
  }

  @Override
  public long number() {
    return value;
  }

  @Override
  public Term bit(int index) {
    return this;
  }

  @Override
  public @Nullable Term convertTo(TermType target) {
    return target.kind == Type.Kind.INT ? IntTerm.of(value) : super.convertTo(target);
  }

  @Override
  public boolean isSet() {
    return value != 0;
  }

  @Override
  public void printTo(TextOutput out) {
    out.append(value);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other;
  }

  @Override
  public int hashCode() {
    return value;
  }
}
