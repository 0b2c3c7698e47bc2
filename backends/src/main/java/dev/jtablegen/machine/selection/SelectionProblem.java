package dev.jtablegen.machine.selection;

import dev.jtablegen.backend.DefProblem;

/** What can be wrong with the patterns of a target, as a selector's rules. */
public interface SelectionProblem {
  DefProblem BAD_NUMBER =
      DefProblem.error("malformed-pattern", "'%s' computes '%s', which is no formula");
  DefProblem NOT_EXPRESSIBLE =
      DefProblem.error("bad-selection", "a selector cannot follow this rule, as %s");
  DefProblem NOT_COVERED =
      DefProblem.error("not-selected", "no rule selects every %s of type %s%s");
  DefProblem TOO_LARGE =
      DefProblem.error(
          "selector-too-large",
          "the selector of '%s' does not fit in a class; name fewer features with the option 'features'");
}
