package dev.jtablegen.machine.target;

import static dev.jtablegen.backend.DefProblem.error;

import dev.jtablegen.backend.DefProblem;

/** What can be wrong with a target as a whole. */
interface TargetDefProblem {
  DefProblem MISSING_TARGET_DEF = error("missing-target-def", "there is no def of the class '%s'");
  DefProblem BAD_BYTE_ORDER =
      error("bad-byte-order", "the ByteOrder of '%s' must be \"little\" or \"big\", not \"%s\"");
  DefProblem SEVERAL_TARGETS = error("several-targets", "'%s' is a second Target, after '%s'");
}
