package dev.jtablegen.target;

import dev.jtablegen.target.instructions.AssemblyText;
import java.util.List;
import java.util.function.Function;

/**
 * One of the lists whose product is a {@link Family}.
 *
 * @param name what stands for it, in braces, in the family's pattern
 * @param spelling gives a value's part of a name; an empty part takes its dot with it
 */
public record Axis<T>(String name, List<T> values, Function<T, String> spelling) {
  public Axis {
    values = List.copyOf(values);
  }

  /** An axis whose values are spelt by {@code toString}. */
  public static <T> Axis<T> of(String name, List<T> values) {
    return new Axis<>(name, values, Object::toString);
  }

  /** An axis of an enum's constants, spelt in lower case with a dot for each underscore. */
  public static <T extends Enum<?>> Axis<T> of(String name, Class<T> constants) {
    return new Axis<>(name, List.of(constants.getEnumConstants()), AssemblyText::spell);
  }

  /** The same axis, with another spelling of its values. */
  public Axis<T> spelt(Function<T, String> other) {
    return new Axis<>(name, values, other);
  }
}
