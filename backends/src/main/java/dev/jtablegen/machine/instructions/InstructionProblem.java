package dev.jtablegen.machine.instructions;

import static dev.jtablegen.backend.DefProblem.error;
import static dev.jtablegen.backend.DefProblem.warning;

import dev.jtablegen.backend.DefProblem;

/** What can be wrong with an instruction. The first argument of each message is its name. */
public interface InstructionProblem {
  DefProblem MALFORMED_INSTRUCTION = error("malformed-instruction", "the instruction '%s' %s");
  DefProblem MALFORMED_OPERAND =
      error("malformed-operand", "the MIOperandInfo of '%s' must list other kinds of operand");
  DefProblem OPERAND_NAMED_TWICE =
      error("operand-named-twice", "'%s' has two operands called '%s'");
  DefProblem IMPOSSIBLE_TIE = warning("impossible-tie", "the constraints of '%s' cannot hold: %s");
  DefProblem BAD_OPERAND_VALUES = error("bad-operand-values", "the kind of operand '%s' %s");
}
