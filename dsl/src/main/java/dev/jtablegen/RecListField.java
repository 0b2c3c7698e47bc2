package dev.jtablegen;

/** A field of type {@code list<Class>}. */
public final class RecListField extends RecList implements Field<RecList> {
  RecListField(Nodes.FieldName<RecList> name) {
    super(name);
  }
}
