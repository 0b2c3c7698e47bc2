package dev.jtablegen;

/** A field that holds a def. */
public final class RecField extends Rec implements Field<Rec> {
  RecField(Terms.FieldName<Rec> name) {
    super(name);
  }
}
