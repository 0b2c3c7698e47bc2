package dev.jtablegen.machine.rules.analysis;

import static dev.jtablegen.backend.DefProblem.error;
import static dev.jtablegen.backend.DefProblem.warning;

import dev.jtablegen.backend.DefProblem;

/** What can be wrong with a combiner. The first argument of most messages is the def at fault. */
public interface CombinerProblem {
  DefProblem NO_COMBINER =
      error("no-combiner", "name the combiner to generate with -combiners=NAME; %s");
  DefProblem UNKNOWN_COMBINER = error("unknown-combiner", "there is no GICombiner called '%s'");

  DefProblem MALFORMED_RULE = error("malformed-rule", "'%s' %s");
  DefProblem MALFORMED_PATTERN =
      error("malformed-pattern", "'%s' has a pattern that cannot be read, %s: %s");
  DefProblem MALFORMED_FRAGMENT = error("malformed-fragment", "the fragment '%s' %s");
  DefProblem MISPLACED_PATTERN = error("misplaced-pattern", "'%s' cannot have %s");
  DefProblem OPERAND_COUNT = error("operand-count", "'%s' gives %s %d operands, but it takes %s");
  DefProblem OPERAND_KIND = error("operand-kind", "in '%s', %s needs %s, but %s");
  DefProblem BAD_ROOT = error("bad-root", "the root '$%2$s' of '%1$s' %3$s");
  DefProblem DEFINED_TWICE = error("defined-twice", "'%s' defines '$%s' twice");
  DefProblem UNKNOWN_OPERAND =
      error("unknown-operand", "'%s' refers to '$%s', which its match does not bind");
  DefProblem UNCONNECTED_PATTERN =
      error("unconnected-pattern", "'%s' has a %s that is not connected to the root");
  DefProblem CONFLICTING_TYPES =
      error("conflicting-types", "'%s' gives '$%s' two types, %s and %s");
  DefProblem MISSING_TYPE =
      error("missing-type", "'%s' must give a type to %s, as none can be inferred");
  DefProblem CYCLIC_PATTERN = error("cyclic-pattern", "'%s' computes '$%s' from itself in its %s");
  DefProblem BAD_REPLACEMENT = error("bad-replacement", "the replacement of '%s' %s");
  DefProblem COMBINER_LIMIT = error("combiner-limit", "'%s' has more than %d %s");
  DefProblem NEVER_MATCHES = warning("never-matches", "'%s' can never match%s: %s");
  DefProblem ILL_TYPED_REPLACEMENT =
      warning("ill-typed-replacement", "the replacement of '%s' is ill-typed: %s");
  DefProblem REWRITES_TO_ITSELF =
      warning("rewrites-to-itself", "'%s' matches its own replacement, so it would fire for ever");
  DefProblem SHADOWED_RULE =
      warning(
          "shadowed-rule",
          "'%s' never fires in the listed order: earlier rules, such as '%s', take all that it matches");
  DefProblem LISTED_TWICE =
      warning("listed-twice", "'%s' is listed twice in '%s'; only its first place counts");
  DefProblem ORDER_NOT_KEPT =
      error(
          "order-not-kept",
          "'%s' is listed before '%s', but llvm-tblgen, which writes the C++ for these headers, tries that first; list it first");
  DefProblem RULE_NOT_KEPT =
      error(
          "rule-not-kept",
          "llvm-tblgen, which writes the C++ for these headers, would have '%s' %s");
  DefProblem OUTRANKED_RULE =
      warning(
          "outranked-rule",
          "'%s' never fires in the match table, which tries '%s' first though it is listed later");
  DefProblem SUSPICIOUS_SNIPPET = warning("suspicious-snippet", "a snippet of '%s' %s");
}
