package dev.jtablegen.machine.patterns.checks;

import static dev.jtablegen.backend.DefProblem.warning;

import dev.jtablegen.backend.DefProblem;

/** What can be wrong with a pattern that has types. */
interface TypedPatternProblem {
  DefProblem TYPE_NOT_HELD =
      warning("type-not-held", "'%s' is of the type %s, which no register class holds");
  DefProblem CONSTANT_TOO_WIDE =
      warning(
          "constant-too-wide",
          "the constant %s does not fit the operand %s of '%s', which must %s");
  DefProblem IMMEDIATE_FOR_REGISTER =
      warning(
          "wrong-operand-kind",
          "the operand %s of '%s' is a register, but gets the immediate '%s'");
  DefProblem REGISTER_FOR_IMMEDIATE =
      warning(
          "wrong-operand-kind",
          "the operand %s of '%s' is an immediate, but gets '%s', which is in a register");
  DefProblem NOT_AN_IMPLICIT_USE =
      warning("unlisted-register", "the pattern reads %s, which the Uses of '%s' do not list");
  DefProblem MISSING_PREDICATE =
      warning(
          "missing-predicate", "this selects '%s', which needs %s, but does not ask for that%s");
  DefProblem NEVER_CHOSEN = warning("never-chosen", "the pattern for '%s' is never chosen: %s");
}
