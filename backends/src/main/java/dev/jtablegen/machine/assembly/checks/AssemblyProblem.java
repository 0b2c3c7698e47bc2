package dev.jtablegen.machine.assembly.checks;

import static dev.jtablegen.backend.DefProblem.error;

import dev.jtablegen.backend.DefProblem;

/** What can be wrong with assembly. */
interface AssemblyProblem {
  DefProblem UNKNOWN_ASSEMBLY_OPERAND =
      error(
          "unknown-assembly-operand",
          "the assembly of '%s' names '%s', which is not one of its operands (a dollar sign is written $$)");
}
