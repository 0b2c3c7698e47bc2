package dev.jtablegen;

/** A field of type {@code list<string>}. */
public final class StrListField extends StrList implements Field<StrList> {
  StrListField(Nodes.FieldName<StrList> name) {
    super(name);
  }
}
