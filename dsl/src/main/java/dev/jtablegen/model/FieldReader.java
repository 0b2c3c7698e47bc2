package dev.jtablegen.model;

import dev.jtablegen.diagnostics.DiagnosticException;
import java.util.Map;
import java.util.OptionalLong;

/** Checks the values that {@link AnyRecord}'s getters hand out. */
final class FieldReader {
  private static final Map<Class<?>, String> SORTS =
      Map.of(
          Value.Text.class,
          "a string",
          Value.Bits.class,
          "bits",
          Value.Dag.class,
          "a dag",
          Value.ListOf.class,
          "a list",
          DefRecord.class,
          "a def");

  private FieldReader() {}

  static <T> T as(Class<T> sort, AnyRecord record, String field, Value value) {
    if (!sort.isInstance(value)) {
      throw unusable(record, field, value, SORTS.getOrDefault(sort, "a value"));
    }
    return sort.cast(value);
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
