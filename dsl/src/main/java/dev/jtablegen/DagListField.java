package dev.jtablegen;

/** A field of type {@code list<dag>}. */
public final class DagListField extends DagList implements Field<DagList> {
  DagListField(Terms.FieldName<DagList> name) {
    super(name);
  }
}
