package dev.jtablegen.td;

import static dev.jtablegen.diagnostics.Problem.error;
import static dev.jtablegen.diagnostics.Problem.warning;

import dev.jtablegen.diagnostics.Problem;

/** What can be wrong with the text of a {@code .td} file. */
interface TdProblem {
  Problem SYNTAX = error("syntax", "expected %s, found %s");
  Problem UNEXPECTED_CHARACTER = error("unexpected-character", "unexpected character %s");
  Problem NOT_UTF8 = error("not-utf8", "this is not UTF-8 text; save the file as UTF-8");
  Problem UNTERMINATED = error("unterminated", "this %s has no closing %s");
  Problem INVALID_ESCAPE =
      error(
          "invalid-escape",
          "invalid escape in a string; the escapes are \\\\, \\', \\\", \\t and \\n");
  Problem NUMBER_TOO_LARGE = error("number-too-large", "this number does not fit in 64 bits");
  Problem UNKNOWN_OPERATOR = error("unknown-operator", "unknown operator '%s'");
  Problem CODE_AS_OPERATOR_TYPE =
      error("code-as-operator-type", "an operator's type cannot be 'code'; use 'string'");
  Problem MISPLACED_STATEMENT = error("misplaced-statement", "%s is not allowed inside %s");
  Problem EMPTY_MULTICLASS =
      error("empty-multiclass", "a multiclass must contain at least one def");
  Problem SEMICOLON_AFTER_BODY =
      error("semicolon-after-body", "a body in braces takes no semicolon after it");
  Problem NESTED_TOO_DEEPLY =
      error(
          "nested-too-deeply",
          "this is nested more than %d levels deep; if that is meant, raise -max-nesting");
  Problem UNREADABLE_FILE = error("unreadable-file", "cannot read '%s': %s");
  Problem INCLUDE_NOT_FOUND = error("include-not-found", "cannot find '%s' on the include path");
  Problem MISSING_INCLUDE_FOLDER =
      error(
          "missing-include-folder",
          "the include folder '%s' does not exist, so '%s' would come from the built-in prelude; correct"
              + " the folder, or take it off the include path");
  Problem INCLUDE_CYCLE =
      error("include-cycle", "'%s' includes itself without end; guard it with #ifndef and #define");
  Problem TOO_MANY_INCLUDES = error("too-many-includes", "more than %d includes %s");
  Problem UNMATCHED_DIRECTIVE = error("unmatched-directive", "%s without %s");
  Problem MALFORMED_DIRECTIVE = error("malformed-directive", "expected %s after %s");
  Problem INVALID_MACRO_NAME =
      error(
          "invalid-macro-name",
          "'%s' is not a macro name; a macro is letters, digits and '_', with no value");
  Problem NOT_EXPORTABLE = error("not-exportable", "'%s' has no spelling in .td; rename it");
  Problem CHANGED_SINCE_CONVERTED =
      warning(
          "changed-since-converted",
          "this file has changed since it was converted, but %s runs in its place; bring the change"
              + " over with 'jtblgen convert --update', or delete the file");
  Problem MACRO_REDEFINED = warning("macro-redefined", "the macro '%s' is already defined");
}
