package dev.jtablegen.benchmarks;

/** How much to measure. */
enum Effort {
  /** Tiny inputs, once each: shows that the benchmarks work, and little about speed. */
  SMOKE,
  USUAL,
  /** Every target of the tree and every size, more often. */
  LONG;

  <T> T choose(T smoke, T usual, T longer) {
    return switch (this) {
      case SMOKE -> smoke;
      case USUAL -> usual;
      case LONG -> longer;
    };
  }
}
