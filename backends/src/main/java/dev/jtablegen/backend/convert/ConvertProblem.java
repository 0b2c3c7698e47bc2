package dev.jtablegen.backend.convert;

import dev.jtablegen.diagnostics.Problem;
import dev.jtablegen.diagnostics.Severity;

/** What a conversion has to say. */
public enum ConvertProblem implements Problem {
  BRANCH_LEFT_OUT("the Java lacks these lines, which need %s to be %s"),
  NOT_INCLUDED("the input does not include '%s' as whole statements"),
  CONVERSION_FAILED("the converted Java %s; nothing was written"),
  WOULD_OVERWRITE("%s exists and differs; --force replaces it");

  private final String template;

  ConvertProblem(String template) {
    this.template = template;
  }

  @Override
  public String template() {
    return template;
  }

  @Override
  public Severity severity() {
    return this == BRANCH_LEFT_OUT ? Severity.NOTE : Severity.ERROR;
  }
}
