package dev.jtablegen.machine.rules;

import dev.jtablegen.llvm.Held;
import dev.jtablegen.machine.instructions.Instruction;
import dev.jtablegen.model.DefRecord;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a pattern is headed by: an instruction and, if that calls one, an intrinsic.
 *
 * @param isPure whether it gives the same results wherever it is put, and does nothing else
 * @param held by position, the operands that are not values though their kinds do not say so
 * @param signature the type of each of an intrinsic's operands; null where it is not fixed
 * @param resultCount how many of those operands are results
 */
public record Mnemonic(
    Instruction instruction,
    @Nullable DefRecord intrinsic,
    boolean isPure,
    Map<Integer, Held> held,
    List<OperandType.@Nullable Fixed> signature,
    int resultCount) {
  /** The def that a pattern names. */
  public DefRecord def() {
    return intrinsic == null ? instruction.def() : intrinsic;
  }

  public String name() {
    return def().name();
  }

  /** The {@code OperandType} of the operand at {@code index} of {@code count}. */
  public String operandTypeAt(int index, int count) {
    return intrinsic == null ? instruction.kindOf(index, count).operandType() : "";
  }

  /** Whether that operand has the same type as the others of its operand type. */
  public boolean isGenericAt(int index, int count) {
    return intrinsic == null && instruction.kindOf(index, count).isGeneric();
  }

  /** What the operand at {@code index} of {@code count} holds, if it is sure not to be a value. */
  public @Nullable Held heldAt(int index, int count) {
    return intrinsic == null && instruction.kindOf(index, count).isImmediate()
        ? Held.INTEGER
        : held.get(index);
  }

  /** Whether that operand is sure to be computed at run time. */
  public boolean isValueAt(int index, int count) {
    return intrinsic == null ? isGenericAt(index, count) : !held.containsKey(index);
  }
}
