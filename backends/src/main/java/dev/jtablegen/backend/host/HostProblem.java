package dev.jtablegen.backend.host;

import dev.jtablegen.diagnostics.Problem;

/** What can go wrong with the files that a backend writes. */
enum HostProblem implements Problem {
  BAD_JAVA_FILE_NAME("-%s makes a class named '%s', which is no Java name"),
  DUPLICATE_JAVA_FILE(
      "-%s makes two classes named '%s', ignoring case; rename the record behind one of them");

  private final String template;

  HostProblem(String template) {
    this.template = template;
  }

  @Override
  public String template() {
    return template;
  }
}
