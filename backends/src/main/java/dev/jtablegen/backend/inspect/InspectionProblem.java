package dev.jtablegen.backend.inspect;

import dev.jtablegen.diagnostics.Problem;

/** What can be wrong with a question about records. */
enum InspectionProblem implements Problem {
  NO_SUCH_DEF("there is no def named '%s'");

  private final String template;

  InspectionProblem(String template) {
    this.template = template;
  }

  @Override
  public String template() {
    return template;
  }
}
