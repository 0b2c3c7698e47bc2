package dev.jtablegen.model;

import dev.jtablegen.diagnostics.DiagnosticException;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Checks the values that {@link AnyRecord}'s getters hand out. */
final class FieldReader {
  private FieldReader() {}

  static @Nullable Value ifSet(AnyRecord record, String field) {
    int index = record.indexOf(field);
    Value value = index < 0 ? null : record.valueAt(index);
    return value instanceof Value.Unset ? null : value;
  }

  /** The value as one of a sort, which a message calls {@code wanted}. */
  static <V> V as(Class<V> sort, String wanted, AnyRecord record, String field, Value value) {
    if (!sort.isInstance(value)) {
      throw unusable(record, field, value, wanted);
    }
    return sort.cast(value);
  }

  static String text(AnyRecord record, String field, Value value) {
    return as(Value.Text.class, "a string", record, field, value).text();
  }

  static DefRecord def(AnyRecord record, String field, Value value) {
    return as(DefRecord.class, "a def", record, field, value);
  }

  static long number(AnyRecord record, String field, Value value) {
    OptionalLong number = value.toLong();
    if (number.isEmpty()) {
      throw unusable(record, field, value, "a number");
    }
    return number.getAsLong();
  }

  static int smallNumber(AnyRecord record, String field, Value value) {
    long number = number(record, field, value);
    if (number != (int) number) {
      throw unusable(record, field, value, "a number that fits in 32 bits");
    }
    return (int) number;
  }

  static DiagnosticException missing(AnyRecord record, String field) {
    return ModelProblem.MISSING_FIELD
        .at(record.location(), record.name(), field)
        .suggesting(field, record.fields().stream().map(Field::name).toList())
        .toException();
  }

  private static DiagnosticException unusable(
      AnyRecord record, String field, Value value, String wanted) {
    return ModelProblem.UNUSABLE_FIELD
        .at(record.location(), field, record.name(), wanted, TextOutput.abbreviate(value))
        .withNote(record.locationOf(field), "the field gets its value here")
        .toException();
  }
}
