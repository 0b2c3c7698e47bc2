package dev.jtablegen.machine.instructions;

/** A yes-or-no property of an instruction, which is a bit field of its def. */
public enum Trait {
  /** Control never falls through to the next instruction. */
  BARRIER("isBarrier"),
  BRANCH("isBranch"),
  CALL("isCall"),
  /** Only the compiler uses it; assembly and machine code know it as another instruction. */
  CODEGEN_ONLY("isCodeGenOnly"),
  COMMUTATIVE("isCommutable"),
  CONVERGENT("isConvergent"),
  /** C++ expands it right after selection. */
  CUSTOM_INSERTER("usesCustomInserter"),
  INDIRECT_BRANCH("isIndirectBranch"),
  LOADS("mayLoad"),
  /** Only the assembler knows it, so no word decodes to it. */
  PARSER_ONLY("isAsmParserOnly"),
  PSEUDO("isPseudo"),
  RETURN("isReturn"),
  SIDE_EFFECTS("hasSideEffects"),
  STORES("mayStore"),
  TERMINATOR("isTerminator");

  final String field;

  Trait(String field) {
    this.field = field;
  }
}
