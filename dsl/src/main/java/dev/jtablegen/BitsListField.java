package dev.jtablegen;

/** A field of type {@code list<bits<n>>}. */
public final class BitsListField extends BitsList implements Field<BitsList> {
  BitsListField(Nodes.FieldName<BitsList> name) {
    super(name);
  }
}
