package dev.jtablegen.backend.instructions;

import dev.jtablegen.backend.DefProblem;

/** What can be wrong with an instruction. The first argument of each message is its name. */
public enum InstructionProblem implements DefProblem {
  MALFORMED_INSTRUCTION("the instruction '%s' %s"),
  BAD_ENCODING("cannot encode '%s': '%s' has %d bits, but the encodings of %s need %d");

  private final String template;

  InstructionProblem(String template) {
    this.template = template;
  }

  @Override
  public String template() {
    return template;
  }
}
