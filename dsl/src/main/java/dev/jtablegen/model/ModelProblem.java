package dev.jtablegen.model;

import dev.jtablegen.diagnostics.Problem;

/** What can go wrong when a backend reads a record. */
enum ModelProblem implements Problem {
  MISSING_FIELD("'%s' has no field '%s'"),
  UNUSABLE_FIELD("the field '%s' of '%s' must hold %s, but holds %s");

  private final String template;

  ModelProblem(String template) {
    this.template = template;
  }

  @Override
  public String template() {
    return template;
  }
}
