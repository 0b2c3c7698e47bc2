package dev.jtablegen;

/** A field of type {@code int}. */
public final class IntField extends Int implements Field<Int> {
  IntField(Nodes.FieldName<Int> name) {
    super(name);
  }
}
