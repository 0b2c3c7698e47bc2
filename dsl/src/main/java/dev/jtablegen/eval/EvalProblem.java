package dev.jtablegen.eval;

import static dev.jtablegen.diagnostics.Problem.error;
import static dev.jtablegen.diagnostics.Problem.note;
import static dev.jtablegen.diagnostics.Problem.warning;

import dev.jtablegen.diagnostics.Problem;

/** What can go wrong in evaluation. */
public interface EvalProblem {
  Problem UNKNOWN_NAME = error("unknown-name", "no variable, field or def is named '%s'");
  Problem UNKNOWN_DEF = error("unknown-def", "no def is named '%s'");
  Problem UNKNOWN_CLASS = error("unknown-class", "no class is named '%s'");
  Problem UNKNOWN_MULTICLASS = error("unknown-multiclass", "no multiclass is named '%s'");
  Problem UNKNOWN_FIELD = error("unknown-field", "'%s' has no field '%s'");
  Problem UNKNOWN_PARAMETER = error("unknown-parameter", "'%s' has no parameter '%s'");
  Problem UNKNOWN_DAG_ARGUMENT =
      error("unknown-dag-argument", "the dag %s has no argument named '%s'");
  Problem DUPLICATE_DEF = error("duplicate-def", "the def '%s' already exists");
  Problem DUPLICATE_NAME = error("duplicate-name", "'%s' is already the name of %s");
  Problem DUPLICATE_PARENT = error("duplicate-parent", "'%s' already derives from '%s'");
  Problem RECURSIVE_MULTICLASS =
      error("recursive-multiclass", "the multiclass '%s' cannot derive from itself");
  Problem BAD_ARGUMENTS = error("bad-arguments", "in the arguments of '%s', %s");
  Problem BAD_TYPE = error("bad-type", "%s cannot have the type %s");
  Problem TYPE_MISMATCH = error("type-mismatch", "%s must be %s, but %s has the type %s");
  Problem BAD_PREDICATE =
      error(
          "bad-predicate",
          "the predicate of !filter must be a bit, bits or an int, but %s has the type %s");
  Problem UNTYPED_LIST =
      error("untyped-list", "the type of this list's elements is unknown; write it, as in []<int>");
  Problem OPERAND_COUNT = error("operand-count", "%s takes %s operands, not %d");
  Problem OPERATOR_TYPE = error("operator-type", "%s %s");
  Problem BAD_OPERANDS = error("bad-operands", "%s does not apply to %s");
  Problem BAD_RANGE = error("bad-range", "a range needs constant ints from 0 to %d, not %s");
  Problem BIT_SET_TWICE = error("bit-set-twice", "bit %d of '%s' is set twice");
  Problem BITS_OVERFLOW = error("bits-overflow", "%s does not fit in the type %s");
  Problem BAD_CAST = error("bad-cast", "%s, of type %s, cannot be cast to %s");
  Problem BAD_REGEX = error("bad-regex", "cannot use the regular expression '%s': %s");
  Problem ARITHMETIC = error("arithmetic", "%s %s");
  Problem NEGATIVE_COUNT = error("negative-count", "%s needs a count of 0 or more, not %d");
  Problem INDEX_OUT_OF_RANGE =
      error("index-out-of-range", "the index %s is outside %s, whose size is %d");
  Problem SPLIT_CHARACTER =
      error("split-character", "!substr counts bytes, and would cut a character of %s in two");
  Problem EMPTY_LIST = error("empty-list", "%s needs a list that is not empty");
  Problem EMPTY_PATTERN = error("empty-pattern", "!subst cannot replace the empty string");
  Problem DAG_OPERATORS_DIFFER =
      error("dag-operators-differ", "!con needs dags with the same operator, not %s and %s");
  Problem DAG_LENGTHS_DIFFER = error("dag-lengths-differ", "!dag has %d arguments but %d names");
  Problem NO_TRUE_ARM = error("no-true-arm", "no condition of this !cond holds");
  Problem UNSET_VALUE = error("unset-value", "a value is needed here, but it is unset ('?')");
  Problem UNSET_FIELD = error("unset-field", "the field '%s' of '%s' is unset");
  Problem UNRESOLVED_FIELD =
      error("unresolved-field", "the field '%s' is unset, or depends on itself");
  Problem UNBOUND_VARIABLE = error("unbound-variable", "'%s' has no value here");
  Problem UNRESOLVED = error("unresolved", "%s cannot be resolved");
  Problem SELF_REFERENCE =
      error("self-reference", "'%s' cannot read its own field '%s' through its name");
  Problem SELF_ASSIGNMENT = error("self-assignment", "the field '%s' is set to itself");
  Problem ASSERTION_FAILED = error("assertion-failed", "assertion failed: %s");
  Problem RECURSION_LIMIT =
      error(
          "recursion-limit",
          "'%s' is instantiated within itself or others more than %d deep; if the recursion does end, raise -max-recursion-depth");
  Problem SIZE_LIMIT =
      error("size-limit", "%s would have more than %d %s; if that is meant, raise -%s");
  Problem NESTING_LIMIT =
      error("nesting-limit", "the expressions of this statement nest too deeply to evaluate");
  Problem UNREACHABLE_ARM =
      warning(
          "unreachable-arm",
          "this arm of !cond follows one that is always true, so it is never chosen");
  Problem UNUSED_TEMPLATE_ARG = warning("unused-template-arg", "unused template argument: %s");
  Problem HIDDEN_TEMPLATE_ARG =
      warning(
          "hidden-template-arg",
          "this reads the field '%s', which hides the template argument %s; rename the argument");
  Problem DUMP = note("dump", "%s");

  /** Follows from another error, and is dropped if that one has been reported. */
  Problem CONSEQUENCE = error("consequence", "this needs something that is in error");
}
