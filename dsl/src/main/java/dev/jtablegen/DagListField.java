package dev.jtablegen;

/** A field of type {@code list<dag>}. */
public final class DagListField extends DagList implements Field<DagList> {
  DagListField(Nodes.FieldName<DagList> name) {
    super(name);
  }
}
