package dev.jtablegen.processor;

import dev.jtablegen.diagnostics.Problem;
import dev.jtablegen.diagnostics.Severity;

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
  MODULE_LEFT_OUT(
      "'%s' is out of date, and nothing of its module is being compiled; compile it too"),
  USES_LOST(
      "%s is missing from the generated sources, so the tables of '%s' may be stale; compile"
          + " everything once, or delete that class's file if its source is gone"),
  PASSED_OVER(
      "javac did not call JTableGen's processor, so the tables of '%s' may be stale; list it first on"
          + " the processor path, before Lombok and any other that claims annotations"),
  CANNOT_TRACK(
      "cannot mark '%s', so the build will miss changes to the files that descriptions read; %s") {
    @Override
    public Severity severity() {
      return Severity.WARNING;
    }
  },
  NO_LONGER_GENERATED("'%s' is no longer generated"),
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
