package dev.jtablegen.diagnostics;

import java.util.List;
import java.util.Locale;

/**
 * A kind of diagnostic. Each package keeps a catalogue of them, as constants that {@link #error}
 * and {@link #warning} make. An enum can implement this too.
 */
public interface Problem {
  /** Declares an error, by its {@link #tag} and its {@link #template}. */
  static Problem error(String tag, String template) {
    return new DeclaredProblem(Severity.ERROR, tag, template);
  }

  /** Declares a warning, by its {@link #tag} and its {@link #template}. */
  static Problem warning(String tag, String template) {
    return new DeclaredProblem(Severity.WARNING, tag, template);
  }

  /** Declares a remark that is no mistake. */
  static Problem note(String tag, String template) {
    return new DeclaredProblem(Severity.NOTE, tag, template);
  }

  /** The name from which the tag follows. */
  String name();

  /**
   * The message, as a {@link String#format} template. A warning spells a number with {@code %s}, as
   * {@code %d} loads locale data, which a short run would feel.
   */
  String template();

  default Severity severity() {
    return Severity.ERROR;
  }

  /** The stable name that users search for and suppress, such as {@code unknown-field}. */
  default String tag() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** Makes a diagnostic of this kind. */
  default Diagnostic at(Location location, Object... arguments) {
    String message = String.format(Locale.ROOT, template(), arguments);
    return new Diagnostic(severity(), tag(), location, message, List.of());
  }

  /** As {@link #at}, to be thrown. */
  default DiagnosticException failure(Location location, Object... arguments) {
    return at(location, arguments).toException();
  }

  /** A diagnostic about what has no place in a file, such as a flag, to be thrown. */
  default DiagnosticException refuse(Object... arguments) {
    return at(Location.NOWHERE, arguments).toException();
  }
}
