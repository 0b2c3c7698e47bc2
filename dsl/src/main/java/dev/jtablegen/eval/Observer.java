package dev.jtablegen.eval;

import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.Field;
import dev.jtablegen.model.Type;
import dev.jtablegen.syntax.Expression;

/** Learns what the evaluator makes of a tree. Locations are the tree's own objects. */
public interface Observer {
  /** What a name can stand for. */
  enum Meaning {
    /** A defvar that is not at the top level. */
    VARIABLE,
    PARAMETER,
    IMPLICIT_NAME,
    LOOP_VARIABLE,
    LAMBDA_VARIABLE,
    /** A field of the record that the name is in. */
    FIELD,
    DEF,
    /** A top-level defvar, or a defset. */
    GLOBAL,
    /** Its own spelling, in a def's name or after {@code #}. */
    SPELLING
  }

  default void typed(Expression expression, Type type) {}

  default void resolved(Expression.Name name, Meaning meaning, Location declaration) {}

  /** A field is named after a dot, in a {@code let}, or in a declaration. */
  default void fieldNamed(Location use, Field field, Location declaration) {}

  /** A def is complete; this includes the anonymous ones that instantiations make. */
  default void defined(DefRecord def) {}
}
