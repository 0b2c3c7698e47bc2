package dev.jtablegen;

/** A field that holds a def. */
public final class RecField extends Rec implements Field<Rec> {
  RecField(Nodes.FieldName<Rec> name) {
    super(name);
  }
}
