package dev.jtablegen.llvm;

import static dev.jtablegen.diagnostics.Problem.error;

import dev.jtablegen.diagnostics.Problem;

/** What can keep LLVM's headers from being understood. */
interface ReleaseProblem {
  Problem UNREADABLE_HEADER = error("unreadable-header", "cannot read %s");
  Problem UNKNOWN_OPCODES =
      error("unknown-opcodes", "the numbers of the opcodes cannot be known: %s");
}
