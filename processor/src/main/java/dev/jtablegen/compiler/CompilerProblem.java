package dev.jtablegen.compiler;

import dev.jtablegen.diagnostics.Problem;

/** What can go wrong in compiling and running a Java description. */
enum CompilerProblem implements Problem {
  NO_COMPILER("a Java description needs a JDK, and the Java at %s has no compiler"),
  UNREADABLE_SOURCE("cannot read %s: %s"),
  NO_CLASS("this file declares no class"),
  BAD_BINDINGS_NAME(
      "the bindings of this import cannot be named '%s'; choose another with 'bindings'"),
  UNKNOWN_IMPORTED_CLASS("'%s' declares no class '%s'"),
  BAD_PREDICATE("a predicate must be a Bit, Bits or Int, but this lambda returns %s%s"),
  JAVA_ERROR("%s"),
  UNRESOLVED_JAVA_NAME("%s"),
  EXPRESSION_IDENTITY(
      "%s compares the Java objects, not the values that they stand for; use %s(...), or read the"
          + " values into Java first"),
  UNUSED_VALUE("%s(...) only makes a value, which nothing uses; %s"),
  SPLIT_TABLE(
      "this table would lack the defs of %s, which is not in its set of records; include both in one description"),
  MISSING_DEFS(
      "a table of %s would lack %s, as %s has no @Defs; add that, or make the field private if it is no def"),
  DESCRIPTION_THREW("the description threw %s"),
  DESCRIPTION_EXITED("a description may not call %s"),
  DESCRIPTION_RECURSES("the description ran out of stack; look for a recursion that does not end"),
  DESCRIPTION_TIMED_OUT(
      "the description was still running here after %d s; if that is no endless loop, raise the"
          + " timeout option");

  private final String template;

  CompilerProblem(String template) {
    this.template = template;
  }

  @Override
  public String template() {
    return template;
  }
}
