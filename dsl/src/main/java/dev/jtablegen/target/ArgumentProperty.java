package dev.jtablegen.target;

/** What can be promised about one parameter of an intrinsic, or about its result. */
public enum ArgumentProperty {
  /** The argument must be a constant. */
  IMMEDIATE("ImmArg"),
  NO_CAPTURE("NoCapture"),
  NO_ALIAS("NoAlias"),
  NO_UNDEF("NoUndef"),
  NON_NULL("NonNull"),
  /** The intrinsic returns this argument. */
  RETURNED("Returned"),
  READ_ONLY("ReadOnly"),
  WRITE_ONLY("WriteOnly"),
  READ_NONE("ReadNone");

  final String className;

  ArgumentProperty(String className) {
    this.className = className;
  }
}
