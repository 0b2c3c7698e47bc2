package dev.jtablegen.model;

import static dev.jtablegen.diagnostics.Problem.error;

import dev.jtablegen.diagnostics.Problem;

/** What can go wrong when a backend reads a record. */
interface ModelProblem {
  Problem MISSING_FIELD = error("missing-field", "'%s' has no field '%s'");
  Problem UNUSABLE_FIELD =
      error("unusable-field", "the field '%s' of '%s' must hold %s, but holds %s");
}
