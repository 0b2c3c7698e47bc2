package dev.jtablegen.eval;

import dev.jtablegen.diagnostics.Problem;
import dev.jtablegen.diagnostics.Severity;

/** What can go wrong in evaluation. */
enum EvalProblem implements Problem {
  UNKNOWN_NAME("no variable, field or def is named '%s'"),
  UNKNOWN_DEF("no def is named '%s'"),
  UNKNOWN_CLASS("no class is named '%s'"),
  UNKNOWN_MULTICLASS("no multiclass is named '%s'"),
  UNKNOWN_FIELD("'%s' has no field '%s'"),
  UNKNOWN_PARAMETER("'%s' has no parameter '%s'"),
  UNKNOWN_DAG_ARGUMENT("the dag %s has no argument named '%s'"),
  DUPLICATE_DEF("the def '%s' already exists"),
  DUPLICATE_NAME("'%s' is already the name of %s"),
  DUPLICATE_PARENT("'%s' already derives from '%s'"),
  RECURSIVE_MULTICLASS("the multiclass '%s' cannot derive from itself"),
  BAD_ARGUMENTS("in the arguments of '%s', %s"),
  BAD_TYPE("%s cannot have the type %s"),
  TYPE_MISMATCH("%s must be %s, but %s has the type %s"),
  BAD_PREDICATE("the predicate of !filter must be a bit, bits or an int, but %s has the type %s"),
  UNTYPED_LIST("the type of this list's elements is unknown; write it, as in []<int>"),
  OPERAND_COUNT("%s takes %s operands, not %d"),
  OPERATOR_TYPE("%s %s"),
  BAD_OPERANDS("%s does not apply to %s"),
  BAD_RANGE("a range needs constant ints from 0 to %d, not %s"),
  BIT_SET_TWICE("bit %d of '%s' is set twice"),
  BITS_OVERFLOW("%s does not fit in the type %s"),
  BAD_CAST("%s, of type %s, cannot be cast to %s"),
  BAD_REGEX("cannot use the regular expression '%s': %s"),
  ARITHMETIC("%s %s"),
  NEGATIVE_COUNT("%s needs a count of 0 or more, not %d"),
  INDEX_OUT_OF_RANGE("the index %s is outside %s, whose size is %d"),
  SPLIT_CHARACTER("!substr counts bytes, and would cut a character of %s in two"),
  EMPTY_LIST("%s needs a list that is not empty"),
  EMPTY_PATTERN("!subst cannot replace the empty string"),
  DAG_OPERATORS_DIFFER("!con needs dags with the same operator, not %s and %s"),
  DAG_LENGTHS_DIFFER("!dag has %d arguments but %d names"),
  NO_TRUE_ARM("no condition of this !cond holds"),
  UNSET_VALUE("a value is needed here, but it is unset ('?')"),
  UNSET_FIELD("the field '%s' of '%s' is unset"),
  UNRESOLVED_FIELD("the field '%s' is unset, or depends on itself"),
  UNBOUND_VARIABLE("'%s' has no value here"),
  UNRESOLVED("%s cannot be resolved"),
  SELF_REFERENCE("'%s' cannot read its own field '%s' through its name"),
  SELF_ASSIGNMENT("the field '%s' is set to itself"),
  ASSERTION_FAILED("assertion failed: %s"),
  RECURSION_LIMIT(
      "'%s' is instantiated within itself or others more than %d deep; if the recursion does end, raise -max-recursion-depth"),
  SIZE_LIMIT("%s would have more than %d %s; if that is meant, raise -%s"),
  NESTING_LIMIT("the expressions of this statement nest too deeply to evaluate"),
  UNREACHABLE_ARM(
      Severity.WARNING, "this arm of !cond follows one that is always true, so it is never chosen"),
  UNUSED_TEMPLATE_ARG(Severity.WARNING, "unused template argument: %s"),
  HIDDEN_TEMPLATE_ARG(
      Severity.WARNING,
      "this reads the field '%s', which hides the template argument %s; rename the argument"),
  DUMP(Severity.NOTE, "%s"),

  /** Follows from another error, and is dropped if that one has been reported. */
  CONSEQUENCE("this needs something that is in error");

  private final Severity severity;
  private final String template;

  EvalProblem(String template) {
    this(Severity.ERROR, template);
  }

  EvalProblem(Severity severity, String template) {
    this.severity = severity;
    this.template = template;
  }

  @Override
  public String template() {
    return template;
  }

  @Override
  public Severity severity() {
    return severity;
  }
}
