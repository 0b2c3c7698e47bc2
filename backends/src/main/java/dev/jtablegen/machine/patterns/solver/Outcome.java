package dev.jtablegen.machine.patterns.solver;

import dev.jtablegen.machine.types.ValueType;

/** What comes of solving for one mode. */
public sealed interface Outcome {
  /** A type for each variable. */
  final class Solved implements Outcome {
    public final ValueType[] types;

    Solved(ValueType[] types) {
      this.types = types;
    }
  }

  /** Two demands on one value that no type meets. Each is spelt as types and an origin. */
  record Conflict(
      String types, ConstraintOrigin origin, String otherTypes, ConstraintOrigin otherOrigin)
      implements Outcome {}

  /** A variable that only types can satisfy that no register class holds. */
  record Unheld(int variable, String types) implements Outcome {}

  /** A constant that is neither a signed nor an unsigned number of its type. */
  record TooWide(long number, ValueType type) implements Outcome {}

  /** A variable that several types would satisfy. */
  record Ambiguous(int variable, String types) implements Outcome {}
}
