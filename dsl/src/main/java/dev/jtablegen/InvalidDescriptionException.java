package dev.jtablegen;

import dev.jtablegen.diagnostics.Diagnostic;
import java.util.List;
import java.util.stream.Collectors;

/** Says that {@link Descriptions#evaluate} found errors. Its message shows them all. */
public final class InvalidDescriptionException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient List<Diagnostic> diagnostics;

  InvalidDescriptionException(List<Diagnostic> diagnostics) {
    super(diagnostics.stream().map(Diagnostic::render).collect(Collectors.joining()).strip());
    this.diagnostics = diagnostics;
  }

  /** The errors, with any warnings and dumps, in the order that they arose. */
  public List<Diagnostic> diagnostics() {
    return diagnostics;
  }
}
