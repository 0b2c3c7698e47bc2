package dev.jtablegen.td;

import dev.jtablegen.diagnostics.Problem;
import dev.jtablegen.diagnostics.Severity;

/** What can be wrong with the text of a {@code .td} file. */
enum TdProblem implements Problem {
  SYNTAX("expected %s, found %s"),
  UNEXPECTED_CHARACTER("unexpected character %s"),
  NOT_UTF8("this is not UTF-8 text; save the file as UTF-8"),
  UNTERMINATED("this %s has no closing %s"),
  INVALID_ESCAPE("invalid escape in a string; the escapes are \\\\, \\', \\\", \\t and \\n"),
  NUMBER_TOO_LARGE("this number does not fit in 64 bits"),
  UNKNOWN_OPERATOR("unknown operator '%s'"),
  CODE_AS_OPERATOR_TYPE("an operator's type cannot be 'code'; use 'string'"),
  MISPLACED_STATEMENT("%s is not allowed inside %s"),
  EMPTY_MULTICLASS("a multiclass must contain at least one def"),
  SEMICOLON_AFTER_BODY("a body in braces takes no semicolon after it"),
  NESTED_TOO_DEEPLY(
      "this is nested more than %d levels deep; if that is meant, raise -max-nesting"),
  UNREADABLE_FILE("cannot read '%s': %s"),
  INCLUDE_NOT_FOUND("cannot find '%s' on the include path"),
  MISSING_INCLUDE_FOLDER(
      "the include folder '%s' does not exist, so '%s' would come from the built-in prelude; correct"
          + " the folder, or take it off the include path"),
  INCLUDE_CYCLE("'%s' includes itself without end; guard it with #ifndef and #define"),
  TOO_MANY_INCLUDES("more than %d includes %s"),
  UNMATCHED_DIRECTIVE("%s without %s"),
  MALFORMED_DIRECTIVE("expected %s after %s"),
  INVALID_MACRO_NAME("'%s' is not a macro name; a macro is letters, digits and '_', with no value"),
  NOT_EXPORTABLE("'%s' has no spelling in .td; rename it"),
  MACRO_REDEFINED("the macro '%s' is already defined");

  private final String template;

  TdProblem(String template) {
    this.template = template;
  }

  @Override
  public String template() {
    return template;
  }

  @Override
  public Severity severity() {
    return this == MACRO_REDEFINED ? Severity.WARNING : Severity.ERROR;
  }
}
