package com.example.backend;

import dev.jtablegen.diagnostics.Problem;

/** What can be wrong with an {@code ErrorCode}. */
enum ErrorCodeProblem implements Problem {
  ERROR_NUMBER_TAKEN("'%s' has the number %d, which '%s' already has"),
  BAD_ERROR_NAME("'%s' cannot name a constant; use capitals, digits and underscores");

  private final String template;

  ErrorCodeProblem(String template) {
    this.template = template;
  }

  @Override
  public String template() {
    return template;
  }
}
