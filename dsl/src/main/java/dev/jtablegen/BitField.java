package dev.jtablegen;

/** A field of type {@code bit}. */
public final class BitField extends Bit implements Field<Bit> {
  BitField(Nodes.FieldName<Bit> name) {
    super(name);
  }
}
