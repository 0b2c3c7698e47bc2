package dev.jtablegen.model;

import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Location;
import java.util.List;

/** A def, which is also the value that refers to it. It equals only itself. */
public interface DefRecord extends AnyRecord, Value {
  boolean isAnonymous();

  /** Grows in the order that defs were made, as LLVM's record ids do; it has gaps. */
  int id();

  /** The {@code defm}s that made this def, innermost first. */
  List<Location> instantiations();

  /**
   * Every value that a field was given, oldest first.
   *
   * @throws IllegalStateException if the evaluation was not asked to keep history
   */
  List<Assignment> historyOf(String field);

  /** Adds to a diagnostic about this def a note for each {@code defm} that made it. */
  Diagnostic trace(Diagnostic diagnostic);
}
