package dev.jtablegen.machine.intrinsics;

import static dev.jtablegen.backend.DefProblem.error;
import static dev.jtablegen.backend.DefProblem.warning;

import dev.jtablegen.backend.DefProblem;

/** What can be wrong with intrinsics. */
public interface IntrinsicProblem {
  DefProblem NO_INTRINSIC_CLASS =
      error(
          "no-intrinsic-class", "there is no class 'Intrinsic'; include \"llvm/IR/Intrinsics.td\"");
  DefProblem UNKNOWN_INTRINSIC_PREFIX =
      error(
          "unknown-intrinsic-prefix",
          "no intrinsic has the target prefix '%s' (the prefixes are: %s)");
  DefProblem INTRINSIC_NAME = error("intrinsic-name", "the intrinsic '%s' %s");
  DefProblem DUPLICATE_INTRINSIC =
      error("duplicate-intrinsic", "'%s' is a second intrinsic named '%s'");
  DefProblem AMBIGUOUS_INTRINSIC =
      error(
          "ambiguous-intrinsic",
          "the name of '%s' starts with '%s', which reads as an overload of '%s'");
  DefProblem DUPLICATE_BUILTIN =
      error("duplicate-builtin", "'%s' is a second intrinsic for the builtin '%s'");
  DefProblem NO_SUCH_OVERLOAD =
      error("no-such-overload", "'%s' matches overloaded type %d, counting from 0, but has %s");
  DefProblem OVERLOADED_ELEMENT =
      error(
          "overloaded-element",
          "'%s' gives a matched vector the element type '%s', which cannot be overloaded");
  DefProblem MISPLACED_VARARG =
      error("misplaced-vararg", "'%s' has '%s' as %s, but only the last parameter can be a vararg");
  DefProblem UNKNOWN_PROPERTY =
      error("unknown-property", "'%s' has the property '%s', which LLVM does not know");
  DefProblem NO_SUCH_ARGUMENT = error("no-such-argument", "'%s' puts %s on %s, but has %s");
  DefProblem ATTRIBUTE_TYPE = error("attribute-type", "'%s' puts %s on %s, which is not %s");
  DefProblem ATTRIBUTE_VALUE = error("attribute-value", "'%s' puts %s on %s, but %s");
  DefProblem CONTRADICTORY_PROPERTIES =
      error("contradictory-properties", "'%s' cannot have both %s and %s");
  DefProblem UNENCODABLE_TYPE =
      error(
          "unencodable-type",
          "'%s' uses the type '%s', for which LLVM's C++ signatures have no code");
  DefProblem TYPE_LEFT_OUT =
      warning(
          "type-left-out",
          "'%s' uses the type '%s', which its C++ signature leaves out as LLVM has no code for it");
  DefProblem SIGNATURE_LIMIT =
      error("signature-limit", "'%s' has %d %s, but LLVM can encode at most %d");
  DefProblem INTRINSIC_TABLE_LIMIT =
      error(
          "intrinsic-table-limit",
          "'%s' brings the intrinsics past the %d %s that LLVM's tables hold");
}
