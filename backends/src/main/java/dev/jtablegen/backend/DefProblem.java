package dev.jtablegen.backend;

import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.DiagnosticException;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.diagnostics.Problem;
import dev.jtablegen.diagnostics.Severity;
import dev.jtablegen.model.ClassRecord;
import dev.jtablegen.model.DefRecord;

/** A kind of mistake in a def. It is shown there, with a note for each defm that made the def. */
public interface DefProblem extends Problem {
  /** Declares an error, by its {@link #tag} and its {@link #template}. */
  static DefProblem error(String tag, String template) {
    return new DeclaredDefProblem(Severity.ERROR, tag, template);
  }

  /** Declares a warning, by its {@link #tag} and its {@link #template}. */
  static DefProblem warning(String tag, String template) {
    return new DeclaredDefProblem(Severity.WARNING, tag, template);
  }

  default Diagnostic in(DefRecord def, Object... arguments) {
    return def.trace(at(def.location(), arguments));
  }

  /** As {@link #in}, for a template whose first argument is the def's name. */
  default Diagnostic about(DefRecord def, Object... rest) {
    Object[] arguments = new Object[rest.length + 1];
    arguments[0] = def.name();
    System.arraycopy(rest, 0, arguments, 1, rest.length);
    return in(def, arguments);
  }

  /**
   * As {@link #about}, for a mistake in one field. It stands where the def sets the field, or else
   * at the def with a note in the class that does.
   */
  default Diagnostic atField(DefRecord def, String field, Object... rest) {
    Diagnostic found = about(def, rest);
    Location set = def.locationOf(field);
    for (ClassRecord parent : def.parents()) {
      if (parent.has(field) && parent.locationOf(field).equals(set)) {
        return found.withNote(set, "'" + field + "' gets its value here");
      }
    }
    return new Diagnostic(severity(), tag(), set, found.message(), found.notes());
  }

  /** {@link #in}, to be thrown. */
  default DiagnosticException thrownAt(DefRecord def, Object... arguments) {
    return in(def, arguments).toException();
  }

  /** {@link #about}, to be thrown. */
  default DiagnosticException thrownAbout(DefRecord def, Object... rest) {
    return about(def, rest).toException();
  }
}
