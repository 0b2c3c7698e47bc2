package dev.jtablegen.convert;

import static dev.jtablegen.diagnostics.Problem.error;
import static dev.jtablegen.diagnostics.Problem.note;

import dev.jtablegen.diagnostics.Problem;

/** What a conversion has to say. */
public interface ConvertProblem {
  Problem BRANCH_LEFT_OUT =
      note("branch-left-out", "the Java lacks these lines, which need %s to be %s");
  Problem NOT_INCLUDED =
      error("not-included", "the input does not include '%s' as whole statements");
  Problem CONVERSION_FAILED =
      error("conversion-failed", "the converted Java %s; nothing was written");
  Problem WOULD_OVERWRITE = error("would-overwrite", "%s exists and differs; --force replaces it");
}
