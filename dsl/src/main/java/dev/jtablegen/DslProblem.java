package dev.jtablegen;

import dev.jtablegen.diagnostics.Problem;

/** The mistakes that only a Java description can make. */
enum DslProblem implements Problem {
  UNFINISHED_BUILDER("%s is not finished: it needs %s"),
  LATE_CHANGE(
      "%s has already taken effect; finish it before the next statement or read, in the scope that"
          + " began it"),
  MISPLACED_CALL("%s"),
  HEADER_IN_SCOPE(
      "this call needs the classes of \"%s\", which cannot be declared inside a let, loop,"
          + " condition or multiclass; move it out, or include that file first"),
  ESCAPED_VARIABLE("%s is used outside the lambda that it belongs to"),
  HIDDEN_VARIABLE("variable '%s' is hidden here by %s of that name; rename one of them"),
  EXPRESSION_EQUALS(
      "equals() compares Java objects, but an expression has no value until it is evaluated; use"
          + " eq(), or td.read() first"),
  EXPRESSION_IN_STRING(
      "an expression was joined to a Java string, but has no value until it is evaluated; use"
          + " paste(), or td.read() first"),
  EXPRESSION_TOO_LARGE(
      "this expression has more than %,d %s; evaluate parts of it with td.defvar()"),
  NULL_ARGUMENT("%s is null%s"),
  NOT_A_VALUE("%s is not a TableGen value; %s"),
  UNSPELLABLE_NAME("'%s' cannot name a %s: %s"),
  UNNAMED_DEF("this def cannot be used as a value, because %s"),
  UNREADABLE_VALUE("expected %s to read, but the value is %s"),
  UNUSED_REPLACEMENT(
      "this description never runs, as no .td file that is read after this call includes \"%s\";"
          + " spell the name as the include does"),
  UNKNOWN_COLUMN("'%s' has no field '%s' for table '%s'");

  private final String template;

  DslProblem(String template) {
    this.template = template;
  }

  @Override
  public String template() {
    return template;
  }
}
