package dev.jtablegen;

/** A field of type {@code dag}. */
public final class DagField extends Dag implements Field<Dag> {
  DagField(Nodes.FieldName<Dag> name) {
    super(name);
  }
}
