package dev.jtablegen.target;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** An instruction that a rule matches or builds. {@link Operation#of} makes one. */
public final class InstructionPattern {
  final Operation operation;
  final List<Operand> operands;
  final List<Flag> set = new ArrayList<>();
  final List<Flag> clear = new ArrayList<>();
  final List<Operand> flagSources = new ArrayList<>();
  @Nullable Operand handle;
  boolean eitherOrder;

  InstructionPattern(Operation operation, List<Operand> operands) {
    this.operation = operation;
    this.operands = operands;
  }

  /** {@code (...):$name}: lets a parameter stand for this matched instruction. */
  public InstructionPattern as(Operand instruction) {
    return changed(copy -> copy.handle = instruction);
  }

  /** Matches a commutative instruction as written, and then with its first two inputs swapped. */
  public InstructionPattern eitherOrder() {
    return changed(copy -> copy.eitherOrder = true);
  }

  /** {@code (MIFlags ...)}: flags that a matched instruction must have, or that a new one gets. */
  public InstructionPattern with(Flag... flags) {
    return changed(copy -> copy.set.addAll(List.of(flags)));
  }

  /**
   * {@code (MIFlags (not ...))}: flags that a matched instruction must lack, or that are not
   * copied.
   */
  public InstructionPattern without(Flag... flags) {
    return changed(copy -> copy.clear.addAll(List.of(flags)));
  }

  /** {@code (MIFlags $name)}: gives a new instruction the flags of a matched one. */
  public InstructionPattern withFlagsOf(Operand instruction) {
    return changed(copy -> copy.flagSources.add(instruction));
  }

  private InstructionPattern changed(Consumer<InstructionPattern> change) {
    InstructionPattern copy = new InstructionPattern(operation, operands);
    copy.set.addAll(set);
    copy.clear.addAll(clear);
    copy.flagSources.addAll(flagSources);
    copy.handle = handle;
    copy.eitherOrder = eitherOrder;
    change.accept(copy);
    return copy;
  }
}
