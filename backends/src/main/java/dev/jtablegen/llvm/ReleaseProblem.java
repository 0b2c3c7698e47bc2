package dev.jtablegen.llvm;

import dev.jtablegen.diagnostics.Problem;

/** What can keep LLVM's headers from being understood. */
enum ReleaseProblem implements Problem {
  UNREADABLE_HEADER("cannot read %s"),
  UNKNOWN_OPCODES("the numbers of the opcodes cannot be known: %s");

  private final String template;

  ReleaseProblem(String template) {
    this.template = template;
  }

  @Override
  public String template() {
    return template;
  }
}
