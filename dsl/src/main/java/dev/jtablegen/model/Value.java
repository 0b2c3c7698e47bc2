package dev.jtablegen.model;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * What a field holds. Tell the sorts apart with {@code instanceof}: they are the interfaces nested
 * here and {@link DefRecord}. A value of none of those sorts is an expression that stayed
 * unresolved, as in the body of a class. Values compare by content, and {@code toString} spells
 * them as {@code -print-records} does.
 */
public interface Value {
  Type type();

  /** Writes what {@code toString} returns, which can be too long to hold. */
  void printTo(TextOutput out);

  /** The number that a bit, an int, or fully known bits that fit in 64 stand for. */
  OptionalLong toLong();

  /** {@code ?}. */
  interface Unset extends Value {}

  /** A known {@code bit}. */
  interface Bit extends Value {
    boolean isSet();
  }

  /** {@code bits<n>}. */
  interface Bits extends Value {
    int width();

    /** A {@link Bit}, {@link Unset} or unresolved; bit 0 is the lowest. */
    Value bit(int index);
  }

  /** An {@code int}. */
  interface Int extends Value {
    long value();
  }

  /** A {@code string} or {@code code}. */
  interface Text extends Value {
    String text();

    boolean isCode();
  }

  /** A {@code list}. */
  interface ListOf extends Value {
    List<Value> elements();
  }

  /** A {@code dag}. */
  interface Dag extends Value {
    Value operator();

    Optional<String> operatorName();

    List<Value> arguments();

    /** The name of an argument, without its {@code $}. */
    Optional<String> argumentName(int index);
  }

  /** An unresolved reference to a field or parameter, such as an operand in an encoding. */
  interface Variable extends Value {
    String name();
  }

  /** One bit of an unresolved value: <code>source{index}</code>. */
  interface BitOf extends Value {
    Value source();

    int index();
  }
}
