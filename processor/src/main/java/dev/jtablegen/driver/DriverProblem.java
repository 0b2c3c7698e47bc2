package dev.jtablegen.driver;

import dev.jtablegen.diagnostics.Problem;
import dev.jtablegen.diagnostics.Severity;

/** What can go wrong with a run as a whole. */
enum DriverProblem implements Problem {
  OUT_OF_MEMORY(
      "%s ran out of memory with a heap of %d MB; raise it with -Xmx, in JTBLGEN_OPTS for jtblgen"),
  STACK_OVERFLOW("%s ran out of stack; look for a recursion that does not end"),
  INTERNAL_ERROR("%s failed with %s"),
  BROKEN_BACKEND("cannot load a backend: %s"),
  UNKNOWN_ACTION("no backend provides the action '%s'"),
  DUPLICATE_ACTION("both %s and %s provide the action -%s"),
  UNKNOWN_LIMIT("there is no limit '%s'"),
  BAD_LIMIT("%s takes a number from 1 to 999999999, not '%s'"),
  CANNOT_WRITE("cannot write %s: %s"),
  OUTPUT_CLASH("two actions write different content to %s"),
  TOO_MANY_ERRORS("%d more errors are not shown");

  private final String template;

  DriverProblem(String template) {
    this.template = template;
  }

  @Override
  public String template() {
    return template;
  }

  @Override
  public Severity severity() {
    return this == TOO_MANY_ERRORS ? Severity.NOTE : Severity.ERROR;
  }
}
