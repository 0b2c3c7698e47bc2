package dev.jtablegen.diagnostics;

import java.util.List;
import java.util.Locale;

/**
 * A kind of diagnostic. Each package keeps its catalogue of them in one enum that implements this.
 */
public interface Problem {
  /** The name of the constant, from which the tag follows. */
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
}
