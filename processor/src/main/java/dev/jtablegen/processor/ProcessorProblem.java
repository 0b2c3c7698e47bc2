package dev.jtablegen.processor;

import static dev.jtablegen.diagnostics.Problem.error;
import static dev.jtablegen.diagnostics.Problem.warning;

import dev.jtablegen.diagnostics.Problem;

/** What can go wrong between a description and the compilation around it. */
interface ProcessorProblem {
  Problem UNSUPPORTED_COMPILER =
      error(
          "unsupported-compiler",
          "descriptions can be evaluated only under javac, Eclipse's compiler and Turbine, not under %s");
  Problem OLD_JAVA_RELEASE =
      error(
          "old-java-release",
          "descriptions and generated code need Java 17, but this compilation is for Java %s; raise --release to 17 or later");
  Problem BAD_PROCESSOR_OPTION = error("bad-processor-option", "-A%s takes %s, not '%s'");
  Problem WRONG_LANGUAGE = error("wrong-language", "the action '%s' does not write %s");
  Problem UNKNOWN_GENERATOR_OPTION =
      error("unknown-generator-option", "no backend that could run here has the option '%s'");
  Problem USES_GENERATED =
      error(
          "uses-generated",
          "a description cannot use '%s', which is generated from it; move this use to a file that the"
              + " description does not depend on");
  Problem PARTIAL_COMPILATION =
      error(
          "partial-compilation",
          "the annotated types of a package are evaluated together, but '%s' is not being compiled;"
              + " compile all of them, or delete its class file if its source is gone");
  Problem MODULE_LEFT_OUT =
      error(
          "module-left-out",
          "'%s' is out of date, and nothing of its module is being compiled; compile it too");
  Problem USES_LOST =
      error(
          "uses-lost",
          "%s is missing from the generated sources, so the tables of '%s' may be stale; compile"
              + " everything once, or delete that class's file if its source is gone");
  Problem PASSED_OVER =
      error(
          "passed-over",
          "javac did not call JTableGen's processor, so the tables of '%s' may be stale; list it first on"
              + " the processor path, before Lombok and any other that claims annotations");
  Problem CANNOT_TRACK =
      warning(
          "cannot-track",
          "cannot mark '%s', so the build will miss changes to the files that descriptions read; %s");
  Problem NO_LONGER_GENERATED = error("no-longer-generated", "'%s' is no longer generated");
  Problem HANDED_BACK =
      error(
          "handed-back",
          "the build compiles the earlier '%s' as a source, so the new one comes too late; it is in place"
              + " now, so build again, and to avoid this leave the generated sources out of the inputs");
  Problem CANNOT_GENERATE = error("cannot-generate", "cannot generate '%s': %s");
}
