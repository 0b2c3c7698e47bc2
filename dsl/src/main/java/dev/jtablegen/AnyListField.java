package dev.jtablegen;

/** A field that holds a list of lists. */
public final class AnyListField extends AnyList implements Field<AnyList> {
  AnyListField(Nodes.FieldName<AnyList> name) {
    super(name);
  }
}
