package dev.jtablegen.machine.rules;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An instruction that a variant looks for.
 *
 * @param index its position in {@link Variant#instructions}
 * @param path the {@link Slot#path} of the operand that leads here; empty for the root
 * @param anyOperands whether only the opcode is matched
 * @param results how many of the first operands it defines
 */
public record Matched(
    int index,
    String path,
    Mnemonic mnemonic,
    boolean anyOperands,
    Flags flags,
    List<Slot> operands,
    int results) {

  /** The bounds of the last operand, if it stands for all that remain. */
  public OperandType.@Nullable Pack pack() {
    return !operands.isEmpty()
            && operands.get(operands.size() - 1).type() instanceof OperandType.Pack pack
        ? pack
        : null;
  }
}
