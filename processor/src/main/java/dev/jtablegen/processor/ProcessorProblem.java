package dev.jtablegen.processor;

import dev.jtablegen.diagnostics.Problem;

/** What can go wrong between a description and the compilation around it. */
enum ProcessorProblem implements Problem {
  UNSUPPORTED_COMPILER(
      "descriptions can be evaluated only by javac; let the build tool compile them"),
  OLD_JAVA_RELEASE(
      "descriptions and generated code need Java 17, but this compilation is for Java %s; raise --release to 17 or later"),
  BAD_PROCESSOR_OPTION("-A%s takes %s, not '%s'"),
  WRONG_LANGUAGE("the action '%s' does not write %s"),
  UNKNOWN_GENERATOR_OPTION("no backend that could run here has the option '%s'"),
  USES_GENERATED(
      "a description cannot use '%s', which is generated from it; move this use to a file that the"
          + " description does not depend on"),
  PARTIAL_COMPILATION(
      "the annotated types of a package are evaluated together, but '%s' is not being compiled;"
          + " compile all of them, or delete its class file if its source is gone"),
  MODULE_LEFT_OUT("'%s' uses a class that is being compiled in another module; compile it too"),
  CANNOT_GENERATE("cannot generate '%s': %s");

  private final String template;

  ProcessorProblem(String template) {
    this.template = template;
  }

  @Override
  public String template() {
    return template;
  }
}
