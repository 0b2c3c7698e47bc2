package dev.jtablegen.compiler;

import static dev.jtablegen.diagnostics.Problem.error;

import dev.jtablegen.diagnostics.Problem;

/** What can go wrong in compiling and running a Java description. */
interface CompilerProblem {
  Problem NO_COMPILER =
      error("no-compiler", "a Java description needs a JDK, and the Java at %s has no compiler");
  Problem UNREADABLE_SOURCE = error("unreadable-source", "cannot read %s: %s");
  Problem NO_CLASS = error("no-class", "this file declares no class");
  Problem BAD_BINDINGS_NAME =
      error(
          "bad-bindings-name",
          "the bindings of this import cannot be named '%s'; choose another with 'bindings'");
  Problem UNKNOWN_IMPORTED_CLASS = error("unknown-imported-class", "'%s' declares no class '%s'");
  Problem BAD_PREDICATE =
      error(
          "bad-predicate", "a predicate must be a Bit, Bits or Int, but this lambda returns %s%s");
  Problem JAVA_ERROR = error("java-error", "%s");
  Problem UNRESOLVED_JAVA_NAME = error("unresolved-java-name", "%s");
  Problem EXPRESSION_IDENTITY =
      error(
          "expression-identity",
          "%s compares the Java objects, not the values that they stand for; use %s(...), or read the"
              + " values into Java first");
  Problem UNUSED_VALUE =
      error("unused-value", "%s(...) only makes a value, which nothing uses; %s");
  Problem SPLIT_TABLE =
      error(
          "split-table",
          "this table would lack the defs of %s, which is not in its set of records; include both in one description");
  Problem MISSING_DEFS =
      error(
          "missing-defs",
          "a table of %s would lack %s, as %s has no @Defs; add that, or make the field private if it is no def");
  Problem DESCRIPTION_THREW = error("description-threw", "the description threw %s");
  Problem DESCRIPTION_EXITED = error("description-exited", "a description may not call %s");
  Problem DESCRIPTION_RECURSES =
      error(
          "description-recurses",
          "the description ran out of stack; look for a recursion that does not end");
  Problem DESCRIPTION_TIMED_OUT =
      error(
          "description-timed-out",
          "the description was still running here after %d s; if that is no endless loop, raise the"
              + " timeout option");
}
