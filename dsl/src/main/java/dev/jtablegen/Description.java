package dev.jtablegen;

/** A set of records, written in Java: the twin of a {@code .td} file. */
@FunctionalInterface
public interface Description {
  /** Makes this description's statements, in order. It is called once for each evaluation. */
  void describe(Scope td);
}
