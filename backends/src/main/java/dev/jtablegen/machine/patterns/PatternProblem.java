package dev.jtablegen.machine.patterns;

import static dev.jtablegen.backend.DefProblem.error;
import static dev.jtablegen.backend.DefProblem.warning;

import dev.jtablegen.backend.DefProblem;
import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.DiagnosticException;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.model.DefRecord;

/** What keeps a pattern from being read, or from having types. */
interface PatternProblem {
  DefProblem NOT_A_NODE = error("malformed-pattern", "'%s' cannot stand in a pattern");
  DefProblem BAD_CAST = error("malformed-pattern", "the cast to %s needs one operand, and has %s");
  DefProblem MISPLACED_SET =
      error(
          "malformed-pattern",
          "'%s' belongs at the top of an instruction's own pattern, and not in a Pat or an operand");
  DefProblem WRONG_SIDE = error("malformed-pattern", "'%s' cannot stand in the %s of a pattern");
  DefProblem NOT_ONE_RESULT =
      error("malformed-pattern", "a result must be one tree, without alternatives");
  DefProblem FRAGMENT_CYCLE = error("malformed-pattern", "the fragment '%s' contains itself");
  DefProblem BAD_PROFILE = error("malformed-pattern", "the type profile of '%s' %s");
  DefProblem TOO_LARGE = error("pattern-too-large", "this pattern %s");

  DefProblem OPERAND_COUNT =
      error("pattern-operands", "the number of operands of '%s' is %s, but it gets %s");
  DefProblem OPERAND_NOT_GIVEN = error("pattern-operands", "the pattern gives nothing for %s");
  DefProblem NOT_AN_INPUT =
      error("pattern-operands", "the pattern names $%s, which is no input of '%s'");
  DefProblem OTHER_CLASS =
      error("pattern-operands", "the pattern has '%s', but %s is of the class '%s'");
  DefProblem UNBOUND_NAME =
      error("pattern-operands", "the result uses $%s, which the source does not name");
  DefProblem UNUSED_NAME =
      error("pattern-operands", "the source names $%s, which the result does not use");

  DefProblem MISSING_RESULT = error("pattern-results", "'%s' has no result for %s");
  DefProblem RESULT_COUNT =
      error("pattern-results", "'%s' has more results (%s) than '%s' gives (%s)");
  DefProblem NOT_AN_OUTPUT =
      error(
          "pattern-results", "the pattern sets '%s', which is no output of '%s', or is set twice");
  DefProblem OUTPUT_NOT_SET = error("pattern-results", "the pattern does not set %s");
  DefProblem NOT_AN_IMPLICIT_DEF =
      error("pattern-results", "the pattern sets %s, but the Defs of '%s' are %s");

  DefProblem TYPE_CONFLICT = error("type-conflict", "one value gets %s from %s, but %s from %s%s");
  DefProblem TYPE_NOT_HELD =
      error("type-not-held", "'%s' must be %s%s, which no register class holds");
  DefProblem AMBIGUOUS_TYPE =
      warning("ambiguous-type", "'%s' could be %s%s, so the pattern is left out; write its type");
  DefProblem AMBIGUOUS_TYPE_IN_JAVA =
      error("ambiguous-type", "%s'%s' could be %s%s; state its type in the match, as in x.as(I32)");
  DefProblem CONSTANT_TOO_WIDE =
      error("constant-too-wide", "the constant %s does not fit its type %s%s");

  /** A mistake in whichever def is being read. The reader of that def has it {@link #placed}. */
  static DiagnosticException mistake(DefProblem problem, Object... arguments) {
    return problem.at(Location.NOWHERE, arguments).toException();
  }

  /** Puts a mistake at a def, unless it already lies in one that the def uses. */
  static Diagnostic placed(Diagnostic found, DefRecord def) {
    return found.location().equals(Location.NOWHERE)
        ? def.trace(found.orAt(def.location()))
        : found;
  }
}
