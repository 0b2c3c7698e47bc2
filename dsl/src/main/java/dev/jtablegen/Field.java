package dev.jtablegen;

import dev.jtablegen.syntax.Member.Assignment.Mode;

/**
 * A name with a type, made by {@link Td#string} and its like. Making one declares nothing. The same
 * constant declares the field in a class, sets it in a {@code let}, reads it in {@link Rec#get},
 * and inside a record is an expression for that record's own value.
 *
 * @param <T> the Java type of its value
 */
public sealed interface Field<T extends Expr> extends Assignable
    permits IntField,
        BitField,
        BitsField,
        StrField,
        DagField,
        RecField,
        AnyField,
        IntListField,
        BitListField,
        BitsListField,
        StrListField,
        DagListField,
        RecListField,
        AnyListField {
  /** The name of the field. */
  default String name() {
    return ((Nodes.FieldName<?>) ((Expr) this).node).name();
  }

  /** {@code append this = value}, for a {@code let} that adds to a list, string or dag. */
  default Setting appending(Object value) {
    return Setting.joining(Mode.APPEND, this, value);
  }

  /** {@code prepend this = value}. */
  default Setting prepending(Object value) {
    return Setting.joining(Mode.PREPEND, this, value);
  }

  /** The declared type. */
  @SuppressWarnings("unchecked") // Each field is made from a node of its own type.
  default TdType<T> type() {
    return ((Nodes.FieldName<T>) ((Expr) this).node).type();
  }
}
