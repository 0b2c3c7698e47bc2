package dev.jtablegen.machine.selection;

/** Ends the reading of a pattern that generic instructions cannot express. */
final class Inexpressible extends RuntimeException {
  private static final long serialVersionUID = 1;

  final String reason;

  Inexpressible(String reason) {
    super(reason, null, false, false);
    this.reason = reason;
  }
}
