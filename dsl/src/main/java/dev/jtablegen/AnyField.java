package dev.jtablegen;

/** A field of any type, such as one that {@code deftype} names. */
public final class AnyField extends Any implements Field<Any> {
  AnyField(Nodes.FieldName<Any> name) {
    super(name);
  }
}
