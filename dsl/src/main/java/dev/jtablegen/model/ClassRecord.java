package dev.jtablegen.model;

import dev.jtablegen.diagnostics.Location;
import java.util.List;

/** A class. Its fields may hold expressions over its parameters. */
public interface ClassRecord extends AnyRecord {
  /** A template argument of a class. */
  interface Parameter extends Field {
    /** Its name as it is declared, without that of its class before it. */
    default String simpleName() {
      return name().substring(name().lastIndexOf(':') + 1);
    }

    /** The default, which is {@link Value.Unset} (or unset bits) where there is none. */
    Value defaultValue();

    /** Whether an instance may leave it out. */
    default boolean hasDefault() {
      Value value = defaultValue();
      return !(value instanceof Value.Unset
          || (value instanceof Value.Bits bits
              && bits.width() > 0
              && bits.bit(0) instanceof Value.Unset));
    }

    Location location();
  }

  List<Parameter> parameters();
}
