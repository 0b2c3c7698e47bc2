package dev.jtablegen.machine.encoding.checks;

import static dev.jtablegen.backend.DefProblem.warning;

import dev.jtablegen.backend.DefProblem;

/**
 * What can be wrong with an encoding. The first argument of each message is its def's name. {@link
 * EncodingVerdicts} says when one is an error.
 */
interface EncodingProblem {
  DefProblem BAD_ENCODING =
      warning(
          "bad-encoding",
          "cannot encode '%s': '%s' has %s bits, but the encodings of %s need %s; %s and %s get the same");
  DefProblem SHARED_REGISTER_ENCODING =
      warning(
          "shared-register-encoding",
          "'%s' cannot tell %s from %s in '%s': both are in %s and have the encoding %s");
  DefProblem OPERAND_NOT_ENCODED =
      warning("operand-not-encoded", "no bit of '%s' holds its operand %s%s");
  DefProblem OPERAND_BIT_NOT_ENCODED =
      warning("operand-bit-not-encoded", "no bit of '%s' holds %s of its operand '%s'");
  DefProblem OPERAND_BIT_TWICE =
      warning("operand-bit-twice", "'%s' holds %s of its operand '%s' twice");
  DefProblem OPERAND_TOO_WIDE =
      warning("operand-too-wide", "'%s' uses bit %s of '%s', but an operand has only 64 bits");
  DefProblem FIELD_WITHOUT_OPERAND =
      warning(
          "field-without-operand",
          "'%s' has '%s' in its Inst, but no operand of that name and no value for it");
  DefProblem FIELDS_OVERLAP =
      warning("fields-overlap", "two lets overlap in the Inst of '%s': the later replaces %s");
  DefProblem UNSET_BITS =
      warning(
          "unset-bits",
          "in the Inst of '%s' nothing sets %s; if any value will do there, say so with '?'");
  DefProblem COMPUTED_BITS =
      warning(
          "computed-bits", "the Inst of '%s' computes %s from an operand, which no encoder does");
  DefProblem MISSING_SIZE =
      warning("missing-size", "'%s' has an Inst but no Size, so it is never encoded or decoded");
  DefProblem MISSING_ENCODING =
      warning(
          "missing-encoding",
          "'%s' has no encoding, though '%s' has one; give it one, or call pseudo()");
  DefProblem WRONG_SIZE = warning("wrong-size", "the Size of '%s' is %s bytes, but its Inst %s");
  DefProblem BAD_SOFT_FAIL = warning("bad-soft-fail", "the SoftFail of '%s' %s");
  DefProblem ENCODING_CONFLICT =
      warning("encoding-conflict", "'%s' cannot be told from '%s': %s is a word of both");
}
