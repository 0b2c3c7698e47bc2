package dev.jtablegen.convert;

import static dev.jtablegen.diagnostics.Problem.error;
import static dev.jtablegen.diagnostics.Problem.note;
import static dev.jtablegen.diagnostics.Problem.warning;

import dev.jtablegen.diagnostics.Problem;

/** What a conversion has to say. */
public interface ConvertProblem {
  Problem BRANCH_LEFT_OUT =
      note("branch-left-out", "the Java lacks these lines, which need %s to be %s");
  Problem NOT_INCLUDED =
      error("not-included", "the input does not include '%s' as whole statements");
  Problem CONVERSION_FAILED =
      error("conversion-failed", "the converted Java %s; nothing was written");
  Problem NOT_CONVERTED =
      error(
          "not-converted",
          "%s has no entry point with a @ConvertedFrom for '%s', so there is nothing to update");
  Problem OTHER_ORIGINAL =
      error(
          "other-original",
          "%s was converted from another version of '%s' than %s; nothing was written");
  Problem MERGE_CONFLICT = error("merge-conflict", "%s; all other changes are merged");
  Problem UNRESOLVED_CONFLICT =
      error("merge-conflict", "resolve this earlier conflict first; nothing was written");
  Problem MERGE_FAILED = error("merge-failed", "'git merge-file' could not merge %s: %s");
  Problem NO_LONGER_CONVERTED =
      warning(
          "no-longer-converted",
          "the new .td has no use for %s; move out what you need of it, and delete it");
  Problem WOULD_OVERWRITE = error("would-overwrite", "%s exists and differs; --force replaces it");
}
