package dev.jtablegen.scoping;

import static dev.jtablegen.diagnostics.Problem.error;

import dev.jtablegen.diagnostics.Problem;

/** The mistakes that only a Java description can make. */
public interface DslProblem {
  Problem UNFINISHED_BUILDER = error("unfinished-builder", "%s is not finished: it needs %s");
  Problem LATE_CHANGE =
      error(
          "late-change",
          "%s has already taken effect; finish it before the next statement or read, in the scope that"
              + " began it");
  Problem MISPLACED_CALL = error("misplaced-call", "%s");
  Problem HEADER_IN_SCOPE =
      error(
          "header-in-scope",
          "this call needs the classes of \"%s\", which cannot be declared inside a let, loop,"
              + " condition or multiclass; move it out, or include that file first");
  Problem ESCAPED_VARIABLE =
      error("escaped-variable", "%s is used outside the lambda that it belongs to");
  Problem HIDDEN_VARIABLE =
      error(
          "hidden-variable", "variable '%s' is hidden here by %s of that name; rename one of them");
  Problem EXPRESSION_EQUALS =
      error(
          "expression-equals",
          "equals() compares Java objects, but an expression has no value until it is evaluated; use"
              + " eq(), or td.read() first");
  Problem EXPRESSION_IN_STRING =
      error(
          "expression-in-string",
          "an expression was joined to a Java string, but has no value until it is evaluated; use"
              + " paste(), or td.read() first");
  Problem EXPRESSION_TOO_LARGE =
      error(
          "expression-too-large",
          "this expression has more than %,d %s; evaluate parts of it with td.defvar()");
  Problem NULL_ARGUMENT = error("null-argument", "%s is null%s");
  Problem NOT_A_VALUE = error("not-a-value", "%s is not a TableGen value; %s");
  Problem UNSPELLABLE_NAME = error("unspellable-name", "'%s' cannot name a %s: %s");
  Problem UNNAMED_DEF = error("unnamed-def", "this def cannot be used as a value, because %s");
  Problem UNREADABLE_VALUE = error("unreadable-value", "expected %s to read, but the value is %s");
  Problem UNUSED_REPLACEMENT =
      error(
          "unused-replacement",
          "this description never runs, as no .td file that is read after this call includes \"%s\";"
              + " spell the name as the include does");
  Problem UNKNOWN_COLUMN = error("unknown-column", "'%s' has no field '%s' for table '%s'");
}
