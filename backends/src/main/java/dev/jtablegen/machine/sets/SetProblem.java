package dev.jtablegen.machine.sets;

import static dev.jtablegen.backend.DefProblem.error;

import dev.jtablegen.backend.DefProblem;

/** What can be wrong with a set expression. */
interface SetProblem {
  DefProblem NOT_A_SET =
      error("not-a-set", "'%s' uses %s as a set, but a set is a def, a list or a dag");
  DefProblem UNKNOWN_SET_OPERATOR =
      error("unknown-set-operator", "'%s' uses '%s', which is not a set operator");
  DefProblem SET_ARGUMENTS = error("set-arguments", "'%s' holds %s, but the form is %s");
  DefProblem SEQUENCE_FORMAT =
      error(
          "sequence-format",
          "the sequence format \"%s\" must hold one number, such as %%u, %%02u or %%x");
  DefProblem SEQUENCE_NAME =
      error("sequence-name", "the sequence in '%s' reaches '%s', which is not defined");
  DefProblem SET_CYCLE = error("set-cycle", "the set '%s' is defined in terms of itself");
  DefProblem SET_DEPTH = error("set-depth", "the sets in '%s' nest more than %d deep");
}
