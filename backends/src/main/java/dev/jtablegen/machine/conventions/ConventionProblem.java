package dev.jtablegen.machine.conventions;

import static dev.jtablegen.backend.DefProblem.error;
import static dev.jtablegen.backend.DefProblem.warning;

import dev.jtablegen.backend.DefProblem;

/** What can be wrong with a convention. A message about a rule first takes words that name it. */
public interface ConventionProblem {
  DefProblem BAD_RULE = error("bad-convention-rule", "%s %s");
  DefProblem BAD_SLOT =
      error(
          "bad-stack-slot",
          "%s has the size %s and the alignment %s; an alignment is a power of two, and both are from 0 to 2^24");
  DefProblem BAD_ALIGNMENT =
      error(
          "bad-stack-alignment",
          "'%s' aligns the stack to %s, which is no power of two up to 2^24");
  DefProblem UNKNOWN_REGISTER = error("unknown-register", "%s names '%s', which is no register");
  DefProblem SHADOW_COUNT =
      error("shadow-count", "%s needs a shadow for each of its %s registers, but has %s");
  DefProblem NEVER_APPLIES = warning("rule-never-applies", "%s never applies: %s");
  DefProblem NARROWING = warning("narrowing-promotion", "%s promotes %s to the narrower %s");
  DefProblem TOO_SMALL =
      warning("place-too-small", "%s puts the %s bits of %s in %s, which has %s");
}
