package dev.jtablegen.machine.subtarget;

import static dev.jtablegen.backend.DefProblem.error;
import static dev.jtablegen.backend.DefProblem.warning;

import dev.jtablegen.backend.DefProblem;

/** What can be wrong with features, processors and predicates. */
public interface PredicateProblem {
  DefProblem DUPLICATE_FEATURE_NAME =
      error("duplicate-feature-name", "this is the second feature named \"%s\"");
  DefProblem DUPLICATE_PROCESSOR_NAME =
      error("duplicate-processor-name", "this is the second processor named \"%s\"");
  DefProblem IMPLICATION_CYCLE = error("implication-cycle", "the feature '%s' implies itself%s");
  DefProblem FEATURE_LISTED_TWICE = warning("feature-listed-twice", "%s lists %s more than once");
  DefProblem BAD_ASSEMBLER_PREDICATE =
      error("bad-assembler-predicate", "the assembler predicate of '%s' is malformed: %s");
  DefProblem CONDITIONS_DISAGREE =
      warning(
          "conditions-disagree",
          "the condition and the assembler predicate of '%s' disagree: %s, only the %s holds");
  DefProblem NEVER_HOLDS =
      warning("never-holds", "%s can never hold: no set of features satisfies %s");
  DefProblem ON_NO_PROCESSOR =
      warning("on-no-processor", "no processor has %s, since none satisfies %s");
  DefProblem LOST_PREDICATE = warning("lost-predicate", "this overrides '%s', so %s %s %s");
  DefProblem UNCOPIED_PREDICATE =
      warning(
          "uncopied-predicate",
          "this copies only some predicates of a pseudo-instruction, so %s %s %s");
  DefProblem UNKNOWN_FORMAT = error("unknown-format", "-format takes text, json or html, not '%s'");
  DefProblem TOO_MANY_FOR_JAVA =
      error("too-many-for-java", "there are %d %s, but the generated enum holds at most %d");
}
