package dev.jtablegen.model;

import dev.jtablegen.diagnostics.DiagnosticException;
import dev.jtablegen.diagnostics.Location;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * A class or a def. The getters throw a {@link DiagnosticException} that points at the record if
 * the field is missing, unset or of another type, so a backend need not check.
 */
public interface AnyRecord {
  String name();

  /** Where the record was written. */
  Location location();

  /** The fields in order of declaration, without parameters. */
  List<Field> fields();

  /** The position of a field in {@link #fields}, or -1. */
  int indexOf(String field);

  /** The value of the field at a position in {@link #fields}. */
  Value valueAt(int index);

  /** The {@code let} that last set a field, here or in a class, or else its declaration. */
  Location locationOf(String field);

  /** The classes named after the colon, in order. */
  List<ClassRecord> parents();

  /** Every ancestor, each after its own ancestors, and repeated if reached in two ways. */
  List<ClassRecord> superclasses();

  boolean isSubclassOf(ClassRecord ancestor);

  boolean isSubclassOf(String className);

  /** Writes the record as {@code -print-records} does, from its name to the end of its body. */
  void printDefinitionTo(TextOutput out);

  default boolean has(String field) {
    return indexOf(field) >= 0;
  }

  default Value get(String field) {
    int index = indexOf(field);
    if (index < 0) {
      throw FieldReader.missing(this, field);
    }
    return valueAt(index);
  }

  default boolean isUnset(String field) {
    return get(field) instanceof Value.Unset;
  }

  /** Reads a bit, an int, or bits that are all known. */
  default long getLong(String field) {
    return FieldReader.number(this, field, get(field));
  }

  /** Reads a number as {@link #getLong} does, and checks that it fits. */
  default int getInt(String field) {
    return FieldReader.smallNumber(this, field, get(field));
  }

  default boolean getBoolean(String field) {
    return getLong(field) != 0;
  }

  default String getString(String field) {
    return FieldReader.text(this, field, get(field));
  }

  default Value.Bits getBits(String field) {
    return FieldReader.as(Value.Bits.class, "bits", this, field, get(field));
  }

  default Value.Dag getDag(String field) {
    return FieldReader.as(Value.Dag.class, "a dag", this, field, get(field));
  }

  default DefRecord getDef(String field) {
    return FieldReader.def(this, field, get(field));
  }

  default List<Value> getList(String field) {
    return FieldReader.as(Value.ListOf.class, "a list", this, field, get(field)).elements();
  }

  default List<Long> getLongs(String field) {
    List<Long> numbers = new ArrayList<>();
    for (Value element : getList(field)) {
      numbers.add(FieldReader.number(this, field, element));
    }
    return Collections.unmodifiableList(numbers);
  }

  default List<String> getStrings(String field) {
    List<String> texts = new ArrayList<>();
    for (Value element : getList(field)) {
      texts.add(FieldReader.text(this, field, element));
    }
    return Collections.unmodifiableList(texts);
  }

  default List<DefRecord> getDefs(String field) {
    List<Value> elements = getList(field);
    DefRecord[] defs = new DefRecord[elements.size()];
    for (int i = 0; i < defs.length; i++) {
      defs[i] = FieldReader.def(this, field, elements.get(i));
    }
    return List.of(defs);
  }

  /** Reads a flag that may be missing or unset, and then is false. */
  default boolean isTrue(String field) {
    Value value = FieldReader.ifSet(this, field);
    return value != null && FieldReader.number(this, field, value) != 0;
  }

  /** Reads a string that may be missing or unset. */
  default Optional<String> findString(String field) {
    Value value = FieldReader.ifSet(this, field);
    return value == null ? Optional.empty() : Optional.of(FieldReader.text(this, field, value));
  }

  /** Reads a def that may be missing or unset. */
  default Optional<DefRecord> findDef(String field) {
    Value value = FieldReader.ifSet(this, field);
    return value == null ? Optional.empty() : Optional.of(FieldReader.def(this, field, value));
  }
}
