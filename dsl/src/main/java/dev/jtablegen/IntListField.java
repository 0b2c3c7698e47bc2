package dev.jtablegen;

/** A field of type {@code list<int>}. */
public final class IntListField extends IntList implements Field<IntList> {
  IntListField(Nodes.FieldName<IntList> name) {
    super(name);
  }
}
