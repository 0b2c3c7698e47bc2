package dev.jtablegen.target;

import dev.jtablegen.diagnostics.Problem;

/** The mistakes that can be made through the target vocabulary. */
enum TargetProblem implements Problem {
  BAD_ENCODING("cannot encode '%s': %s"),
  BAD_RULE("cannot write the rule '%s': %s"),
  OPERAND_NAMED_TWICE("'%s' has two operands called '%s'"),
  SECOND_TARGET("cannot describe target '%s' too: a description has one target, and it is '%s'");

  private final String template;

  TargetProblem(String template) {
    this.template = template;
  }

  @Override
  public String template() {
    return template;
  }
}
