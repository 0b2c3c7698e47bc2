package dev.jtablegen.machine.rules;

import dev.jtablegen.llvm.Held;
import dev.jtablegen.machine.instructions.Instruction;
import dev.jtablegen.machine.instructions.OperandKind;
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

  /** What is known of the operand at {@code index} of {@code count}. */
  public Place placeAt(int index, int count) {
    if (intrinsic != null) {
      return new Place("", false, !held.containsKey(index), held.get(index));
    }
    OperandKind kind = instruction.kindOf(index, count);
    Held holds = kind.isImmediate() ? Held.INTEGER : held.get(index);
    return new Place(kind.operandType(), kind.isGeneric(), kind.isGeneric(), holds);
  }

  /**
   * An operand's place in an instruction.
   *
   * @param isGeneric whether it has the same type as the others of its {@code operandType}
   * @param isValue whether it is sure to be computed at run time
   * @param held what it holds, if it is sure not to be a value
   */
  public record Place(
      String operandType, boolean isGeneric, boolean isValue, @Nullable Held held) {}
}
