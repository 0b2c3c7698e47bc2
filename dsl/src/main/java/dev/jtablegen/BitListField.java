package dev.jtablegen;

/** A field of type {@code list<bit>}. */
public final class BitListField extends BitList implements Field<BitList> {
  BitListField(Nodes.FieldName<BitList> name) {
    super(name);
  }
}
