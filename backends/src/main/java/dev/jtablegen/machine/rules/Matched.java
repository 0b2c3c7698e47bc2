package dev.jtablegen.machine.rules;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An instruction that a variant looks for.
 *
 * @param index its position in {@link Variant#instructions}
 * @param path the {@link Slot#path} of the operand that leads here; empty for the root
 * @param anyOperands whether only the opcode is matched
 */
public record Matched(
    int index,
    String path,
    Operation operation,
    boolean anyOperands,
    Flags flags,
    List<Slot> operands) {

  /** The number of results, which are the first operands. */
  public int results() {
    int count = 0;
    while (count < operands.size() && operands.get(count).isResult()) {
      count++;
    }
    return count;
  }

  /** The bounds of the last operand, if it stands for all that remain. */
  public OperandType.@Nullable Pack pack() {
    return !operands.isEmpty()
            && operands.get(operands.size() - 1).type() instanceof OperandType.Pack pack
        ? pack
        : null;
  }
}
