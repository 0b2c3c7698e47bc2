package com.example.backend;

import dev.jtablegen.diagnostics.Problem;

/** What can be wrong with an {@code ErrorCode}. */
interface ErrorCodeProblem {
  Problem ERROR_NUMBER_TAKEN =
      Problem.error("error-number-taken", "'%s' has the number %d, which '%s' already has");
  Problem BAD_ERROR_NAME =
      Problem.error(
          "bad-error-name", "'%s' cannot name a constant; use capitals, digits and underscores");
}
