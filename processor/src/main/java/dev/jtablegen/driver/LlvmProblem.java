package dev.jtablegen.driver;

import static dev.jtablegen.diagnostics.Problem.error;

import dev.jtablegen.diagnostics.Problem;

/** What can keep an action from being handed on. */
interface LlvmProblem {
  String NAME_ONE =
      "name your LLVM's with --llvm-tblgen=FILE, or in a build with jtablegen.llvmTblgen";

  Problem LLVM_TBLGEN_NEEDED =
      error(
          "llvm-tblgen-needed",
          "-%s is left to llvm-tblgen, which is not on the PATH, and %s; " + NAME_ONE);
  Problem LLVM_TBLGEN_VERSION =
      error("llvm-tblgen-version", "%s is from LLVM %d, but %s; " + NAME_ONE);
  Problem LLVM_TBLGEN_IS_JTBLGEN =
      error("llvm-tblgen-is-jtblgen", "%s leads back to jtblgen; " + NAME_ONE);
  Problem LLVM_TBLGEN_FAILED = error("llvm-tblgen-failed", "%s failed: %s");
}
