package dev.jtablegen.machine.patterns.solver;

import dev.jtablegen.machine.types.ValueType;

/** What the type of one value must be to that of another. */
public enum Relation {
  /** Both are integers or both are not, and the first has narrower or else fewer elements. */
  SMALLER,
  ELEMENT,
  SUBVECTOR,
  SAME_ELEMENT_COUNT,
  SAME_SIZE;

  boolean holds(ValueType a, ValueType b) {
    return switch (this) {
      case SMALLER ->
          a.isInteger() == b.isInteger()
              && a.isFloat() == b.isFloat()
              && a.isVector() == b.isVector()
              && (a.element().bits() == b.element().bits()
                  ? a.bits() < b.bits()
                  : a.element().bits() < b.element().bits());
      case ELEMENT -> b.isVector() && b.element().equals(a);
      case SUBVECTOR ->
          a.isVector()
              && b.isVector()
              && a.element().equals(b.element())
              && a.isScalable() == b.isScalable()
              && a.count() < b.count();
      case SAME_ELEMENT_COUNT ->
          a.isVector() == b.isVector()
              && a.isScalable() == b.isScalable()
              && a.count() == b.count();
      case SAME_SIZE -> a.bits() == b.bits() && a.isScalable() == b.isScalable();
    };
  }
}
