package dev.jtablegen.machine.instructions;

import static dev.jtablegen.backend.DefProblem.error;

import dev.jtablegen.backend.DefProblem;

/** What can be wrong with an instruction. The first argument of each message is its name. */
public interface InstructionProblem {
  DefProblem MALFORMED_INSTRUCTION = error("malformed-instruction", "the instruction '%s' %s");
  DefProblem BAD_ENCODING =
      error(
          "bad-encoding", "cannot encode '%s': '%s' has %d bits, but the encodings of %s need %d");
}
