package dev.jtablegen.machine.subtarget;

import static dev.jtablegen.diagnostics.Problem.error;
import static dev.jtablegen.diagnostics.Problem.warning;

import dev.jtablegen.diagnostics.Problem;

/** What can be wrong with features, processors and predicates. */
public interface PredicateProblem {
  Problem DUPLICATE_FEATURE_NAME =
      error("duplicate-feature-name", "this is the second feature named \"%s\"");
  Problem DUPLICATE_PROCESSOR_NAME =
      error("duplicate-processor-name", "this is the second processor named \"%s\"");
  Problem IMPLICATION_CYCLE = error("implication-cycle", "the feature '%s' implies itself%s");
  Problem FEATURE_LISTED_TWICE = warning("feature-listed-twice", "%s lists %s more than once");
  Problem BAD_ASSEMBLER_PREDICATE =
      error("bad-assembler-predicate", "the assembler predicate of '%s' is malformed: %s");
  Problem CONDITIONS_DISAGREE =
      warning(
          "conditions-disagree",
          "the condition and the assembler predicate of '%s' disagree: %s, only the %s holds");
  Problem NEVER_HOLDS =
      warning("never-holds", "%s can never hold: no set of features satisfies %s");
  Problem ON_NO_PROCESSOR =
      warning("on-no-processor", "no processor has %s, since none satisfies %s");
  Problem LOST_PREDICATE = warning("lost-predicate", "this overrides '%s', so %s %s %s");
  Problem UNCOPIED_PREDICATE =
      warning(
          "uncopied-predicate",
          "this copies only some predicates of a pseudo-instruction, so %s %s %s");
  Problem UNKNOWN_FORMAT = error("unknown-format", "-format takes text, json or html, not '%s'");
  Problem TOO_MANY_FOR_JAVA =
      error("too-many-for-java", "there are %d %s, but the generated enum holds at most %d");
}
