package dev.jtablegen.machine.patterns;

import dev.jtablegen.backend.DefProblem;
import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.DiagnosticException;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.model.DefRecord;

/** What keeps a pattern from being read, or from having types. */
interface PatternProblem {
  DefProblem NOT_A_NODE = DefProblem.error("malformed-pattern", "'%s' cannot stand in a pattern");
  DefProblem BAD_CAST =
      DefProblem.error("malformed-pattern", "the cast to %s needs one operand, and has %s");
  DefProblem MISPLACED_SET =
      DefProblem.error(
          "malformed-pattern",
          "'%s' belongs at the top of an instruction's own pattern, and not in a Pat or an operand");
  DefProblem WRONG_SIDE =
      DefProblem.error("malformed-pattern", "'%s' cannot stand in the %s of a pattern");
  DefProblem NOT_ONE_RESULT =
      DefProblem.error("malformed-pattern", "a result must be one tree, without alternatives");
  DefProblem FRAGMENT_CYCLE =
      DefProblem.error("malformed-pattern", "the fragment '%s' contains itself");
  DefProblem BAD_PROFILE = DefProblem.error("malformed-pattern", "the type profile of '%s' %s");
  DefProblem TOO_LARGE = DefProblem.error("pattern-too-large", "this pattern %s");

  DefProblem OPERAND_COUNT =
      DefProblem.error("pattern-operands", "the number of operands of '%s' is %s, but it gets %s");
  DefProblem OPERAND_NOT_GIVEN =
      DefProblem.error("pattern-operands", "the pattern gives nothing for %s");
  DefProblem NOT_AN_INPUT =
      DefProblem.error("pattern-operands", "the pattern names $%s, which is no input of '%s'");
  DefProblem OTHER_CLASS =
      DefProblem.error("pattern-operands", "the pattern has '%s', but %s is of the class '%s'");
  DefProblem UNBOUND_NAME =
      DefProblem.error("pattern-operands", "the result uses $%s, which the source does not name");
  DefProblem UNUSED_NAME =
      DefProblem.error("pattern-operands", "the source names $%s, which the result does not use");

  DefProblem MISSING_RESULT = DefProblem.error("pattern-results", "'%s' has no result for %s");
  DefProblem RESULT_COUNT =
      DefProblem.error("pattern-results", "'%s' has more results (%s) than '%s' gives (%s)");
  DefProblem NOT_AN_OUTPUT =
      DefProblem.error(
          "pattern-results", "the pattern sets '%s', which is no output of '%s', or is set twice");
  DefProblem OUTPUT_NOT_SET = DefProblem.error("pattern-results", "the pattern does not set %s");
  DefProblem NOT_AN_IMPLICIT_DEF =
      DefProblem.error("pattern-results", "the pattern sets %s, but the Defs of '%s' are %s");

  DefProblem TYPE_CONFLICT =
      DefProblem.error("type-conflict", "one value gets %s from %s, but %s from %s%s");
  DefProblem TYPE_NOT_HELD =
      DefProblem.error("type-not-held", "'%s' must be %s%s, which no register class holds");
  DefProblem AMBIGUOUS_TYPE =
      DefProblem.warning(
          "ambiguous-type", "'%s' could be %s%s, so the pattern is left out; write its type");
  DefProblem CONSTANT_TOO_WIDE =
      DefProblem.error("constant-too-wide", "the constant %s does not fit its type %s%s");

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
