package dev.jtablegen.model;

import dev.jtablegen.diagnostics.Location;
import java.util.List;

/** A class. Its fields may hold expressions over its parameters. */
public interface ClassRecord extends AnyRecord {
  /** A template argument of a class. */
  interface Parameter extends Field {
    /** The default, which is {@link Value.Unset} (or unset bits) where there is none. */
    Value defaultValue();

    Location location();
  }

  List<Parameter> parameters();
}
