package dev.jtablegen.target;

import dev.jtablegen.target.rules.RuleTree.Pattern;
import java.util.List;
import java.util.function.Consumer;

/** An instruction that a rule matches or builds. {@link Operation#of} makes one. */
public final class InstructionPattern {
  final Pattern tree;

  InstructionPattern(Pattern tree) {
    this.tree = tree;
  }

  /** {@code (...):$name}: lets a parameter stand for this matched instruction. */
  public InstructionPattern as(Operand instruction) {
    return changed(copy -> copy.handle = instruction.use);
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
    return changed(copy -> copy.flagSources.add(instruction.use));
  }

  private InstructionPattern changed(Consumer<Pattern> change) {
    Pattern copy = new Pattern(tree.operation, tree.operands);
    copy.set.addAll(tree.set);
    copy.clear.addAll(tree.clear);
    copy.flagSources.addAll(tree.flagSources);
    copy.handle = tree.handle;
    copy.eitherOrder = tree.eitherOrder;
    change.accept(copy);
    return new InstructionPattern(copy);
  }
}
