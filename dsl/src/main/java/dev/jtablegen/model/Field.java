package dev.jtablegen.model;

/** The declaration of a field or parameter. Records with the same layout share one list of them. */
public interface Field {
  /** The name; a parameter's is qualified, as in {@code Register:n}. */
  String name();

  Type type();

  /** Whether it was declared with {@code field}, and so may stay unresolved in a def. */
  boolean hasFieldKeyword();
}
