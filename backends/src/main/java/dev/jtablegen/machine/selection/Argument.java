package dev.jtablegen.machine.selection;

import dev.jtablegen.machine.rules.Slot;
import dev.jtablegen.model.DefRecord;

/** What a new instruction, or some C++, is given. Paths are those of {@link Slot#path}. */
public sealed interface Argument
    permits Computed,
        Argument.Operand,
        Argument.Node,
        Argument.Result,
        Argument.Register,
        Argument.Part,
        Argument.Transformed {
  /**
   * A matched operand.
   *
   * @param isValue false for a block or the like, which its instruction holds
   */
  record Operand(String path, boolean isValue) implements Argument {}

  /** A matched instruction. */
  record Node(String path) implements Argument {}

  /** The first result of an earlier one of the rule's new instructions. */
  record Result(int instruction) implements Argument {}

  /** A physical register, or with the id 0 none. */
  record Register(String name, int id) implements Argument {}

  /** One of the operands that the nth {@code ComplexPattern} of a rule has made. */
  record Part(int complex, int index) implements Argument {}

  /** What the C++ of an {@code SDNodeXForm} makes of something that is no number. */
  record Transformed(DefRecord transform, String code, Argument input) implements Argument {}
}
