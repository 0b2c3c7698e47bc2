package dev.jtablegen.inspect;

import static dev.jtablegen.diagnostics.Problem.error;

import dev.jtablegen.diagnostics.Problem;

/** What can be wrong with a question about records. */
interface InspectionProblem {
  Problem NO_SUCH_DEF = error("no-such-def", "there is no def named '%s'");
}
