package dev.jtablegen.cli;

import static dev.jtablegen.diagnostics.Problem.error;
import static dev.jtablegen.diagnostics.Problem.warning;

import dev.jtablegen.diagnostics.Problem;

/** What can be wrong with a command. */
interface CliProblem {
  Problem UNKNOWN_FLAG = error("unknown-flag", "unknown flag '%s'");
  Problem MISSING_FLAG_VALUE = error("missing-flag-value", "-%s needs a value");
  Problem BAD_FLAG_VALUE = error("bad-flag-value", "-%s takes %s, not '%s'");
  Problem REPEATED_FLAG = error("repeated-flag", "-%s is given twice for one action");
  Problem MISSING_FLAG = error("missing-flag", "%s needs %s");
  Problem UNUSED_FLAG =
      warning("unused-flag", "-%s has no effect on -%s; an action's options follow it");
  Problem UNSUPPORTED_FLAG = error("unsupported-flag", "%s does not take -%s");
  Problem UNSUPPORTED_LANGUAGE = error("unsupported-language", "-%s cannot write %s");
  Problem SEVERAL_INPUTS =
      error("several-inputs", "one run has one input, but both '%s' and '%s' are given");
  Problem UNREADABLE_STANDARD_INPUT =
      error("unreadable-standard-input", "cannot read standard input: %s");
  Problem BAD_PATH = error("bad-path", "'%s' cannot name a file: %s");
  Problem BAD_RESPONSE_FILE = error("bad-response-file", "cannot read the response file '%s': %s");
  Problem UNREADABLE_WORKING_DIRECTORY =
      error(
          "unreadable-working-directory",
          "Java takes the working directory to be %s, which does not exist; if its name is not ASCII, set LC_ALL=C.UTF-8");
  Problem INTERRUPTED = error("interrupted", "stopped by a signal");
}
