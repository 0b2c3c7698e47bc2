package dev.jtablegen.target;

import dev.jtablegen.Expressible;
import dev.jtablegen.target.rules.RuleTree;

/** An instruction or an intrinsic, which a rule can match and build. */
public interface Operation extends Expressible {
  /**
   * {@code (G_ADD $d, $x, 0)}: a pattern over its results and then its inputs.
   *
   * @see Rule#imm
   */
  default InstructionPattern of(Operand... operands) {
    return new InstructionPattern(new RuleTree.Pattern(this, Operand.uses(operands)));
  }
}
