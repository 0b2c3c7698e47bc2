package dev.jtablegen;

import dev.jtablegen.host.CallSite;
import dev.jtablegen.scoping.DslProblem;
import org.jspecify.annotations.Nullable;

/** Checks the arguments that a call cannot do without. */
final class Require {
  private Require() {}

  /** Abandons the description, with an error at the running call, if the argument is null. */
  static <T> T nonNull(@Nullable T argument, String what) {
    if (argument == null) {
      throw DslProblem.NULL_ARGUMENT.failure(CallSite.here(), what, "");
    }
    return argument;
  }
}
