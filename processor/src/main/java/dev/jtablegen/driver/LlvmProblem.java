package dev.jtablegen.driver;

import dev.jtablegen.diagnostics.DiagnosticException;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.diagnostics.Problem;

/** What can keep an action from being handed on. */
enum LlvmProblem implements Problem {
  LLVM_TBLGEN_NEEDED(
      "-%s is left to llvm-tblgen, which is not on the PATH, and %s; " + Advice.NAME_ONE),
  LLVM_TBLGEN_VERSION("%s is from LLVM %d, but %s; " + Advice.NAME_ONE),
  LLVM_TBLGEN_IS_JTBLGEN("%s leads back to jtblgen; " + Advice.NAME_ONE),
  LLVM_TBLGEN_FAILED("%s failed: %s");

  private static final class Advice {
    static final String NAME_ONE =
        "name your LLVM's with --llvm-tblgen=FILE, or in a build with jtablegen.llvmTblgen";
  }

  private final String template;

  LlvmProblem(String template) {
    this.template = template;
  }

  @Override
  public String template() {
    return template;
  }

  DiagnosticException refuse(Object... arguments) {
    return at(Location.NOWHERE, arguments).toException();
  }
}
