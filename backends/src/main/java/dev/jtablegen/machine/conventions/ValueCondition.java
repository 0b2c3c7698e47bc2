package dev.jtablegen.machine.conventions;

import dev.jtablegen.machine.types.ValueType;
import java.util.List;

/** What must hold for a {@link ConventionRule} to apply to a value. */
public sealed interface ValueCondition {
  /** Its type, after the conversions so far, is one of these. */
  record HasType(List<ValueType> types) implements ValueCondition {}

  /** It has an attribute, or else lacks it. */
  record Has(Attribute attribute, boolean holds) implements ValueCondition {}

  /** Only hand-written code knows. */
  record Cpp(String code) implements ValueCondition {}
}
