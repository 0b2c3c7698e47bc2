package dev.jtablegen;

/** A field of type {@code string}. */
public final class StrField extends Str implements Field<Str> {
  StrField(Nodes.FieldName<Str> name) {
    super(name);
  }
}
