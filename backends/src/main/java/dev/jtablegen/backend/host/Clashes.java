package dev.jtablegen.backend.host;

import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Location;

/** Reports two outputs of one name. */
public final class Clashes {
  private Clashes() {}

  /** Adds to an error about one output the origin of the other. Either may have no place. */
  public static Diagnostic between(Diagnostic error, Location rival) {
    Diagnostic placed = error.orAt(rival);
    return rival.equals(Location.NOWHERE) || rival.equals(placed.location())
        ? placed
        : placed.withNote(rival, "the other is generated from here");
  }
}
