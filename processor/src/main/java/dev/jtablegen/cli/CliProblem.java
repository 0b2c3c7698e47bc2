package dev.jtablegen.cli;

import dev.jtablegen.diagnostics.DiagnosticException;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.diagnostics.Problem;
import dev.jtablegen.diagnostics.Severity;

/** What can be wrong with a command. */
enum CliProblem implements Problem {
  UNKNOWN_FLAG("unknown flag '%s'"),
  MISSING_FLAG_VALUE("-%s needs a value"),
  BAD_FLAG_VALUE("-%s takes %s, not '%s'"),
  REPEATED_FLAG("-%s is given twice for one action"),
  MISSING_FLAG("%s needs %s"),
  UNUSED_FLAG("-%s has no effect on -%s; an action's options follow it"),
  UNSUPPORTED_FLAG("%s does not take -%s"),
  UNSUPPORTED_LANGUAGE("-%s cannot write %s"),
  SEVERAL_INPUTS("one run has one input, but both '%s' and '%s' are given"),
  UNREADABLE_STANDARD_INPUT("cannot read standard input: %s"),
  UNREADABLE_WORKING_DIRECTORY(
      "Java takes the working directory to be %s, which does not exist; if its name is not ASCII, set LC_ALL=C.UTF-8"),
  INTERRUPTED("stopped by a signal");

  private final String template;

  CliProblem(String template) {
    this.template = template;
  }

  @Override
  public String template() {
    return template;
  }

  @Override
  public Severity severity() {
    return this == UNUSED_FLAG ? Severity.WARNING : Severity.ERROR;
  }

  DiagnosticException refuse(Object... arguments) {
    return at(Location.NOWHERE, arguments).toException();
  }
}
