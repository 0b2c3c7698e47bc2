package dev.jtablegen.machine.patterns;

import dev.jtablegen.machine.instructions.Instruction;
import dev.jtablegen.machine.instructions.Operand;
import dev.jtablegen.machine.patterns.solver.Bound;
import dev.jtablegen.machine.patterns.solver.ConstraintOrigin;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An operand of an instruction, or a part of one, as a place for a node of a result.
 *
 * @param parts those of a compound operand; else none
 */
record OperandPlace(
    Instruction owner,
    Operand operand,
    @Nullable Bound types,
    List<OperandPlace> parts,
    boolean hasDefault)
    implements ConstraintOrigin {
  @Override
  public String describe() {
    return (operand.name().isEmpty() ? "" : "the operand ")
        + operand
        + " of '"
        + owner.name()
        + "'";
  }
}
