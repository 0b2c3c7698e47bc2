package dev.jtablegen;

/** A field of type {@code dag}. */
public final class DagField extends Dag implements Field<Dag> {
  DagField(Terms.FieldName<Dag> name) {
    super(name);
  }
}
