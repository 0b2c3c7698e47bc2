package dev.jtablegen.machine.rules;

import dev.jtablegen.llvm.Held;
import org.jspecify.annotations.Nullable;

/**
 * One operand of a matched instruction, and what is asked of it.
 *
 * @param instruction the {@link Matched#index} of its instruction
 * @param index its place, counting results and then inputs; an intrinsic's id is not an operand
 * @param position the same in LLVM's instructions, where that id follows the results
 * @param path the operand positions that lead here from the root, as in {@code 1_2}; it means the
 *     same in every rule
 * @param name empty if it has none
 * @param held what it holds, if it is sure not to be a value
 * @param isValue whether it is sure to be computed at run time
 * @param repeats the first operand of the same name, unless this is it
 * @param fragmentType the type that a fragment gives to its parameter, as opposed to the rule's
 * @param definition the {@link Matched#index} of the instruction that it leads to, or -1
 */
public record Slot(
    int instruction,
    int index,
    int position,
    String path,
    String name,
    boolean isResult,
    @Nullable Held held,
    boolean isValue,
    @Nullable Slot repeats,
    @Nullable Constant constant,
    @Nullable OperandType type,
    @Nullable OperandType fragmentType,
    int definition)
    implements Referent {

  /**
   * The number that an operand must be.
   *
   * @param isImmediate whether the instruction holds it, rather than reading it from a value
   */
  public record Constant(long value, boolean isImmediate) {}

  /** The first operand of this name. */
  public Slot first() {
    return repeats == null ? this : repeats;
  }
}
