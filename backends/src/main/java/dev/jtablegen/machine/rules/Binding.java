package dev.jtablegen.machine.rules;

/** What a name in a snippet stands for. */
public sealed interface Binding permits Slot, Binding.Instruction, Binding.Literal, Binding.Data {
  /** The matched instruction with this {@link Matched#index}. */
  record Instruction(int index) implements Binding {}

  /** A number that was passed to a fragment. */
  record Literal(long value) implements Binding {}

  /** A variable in which a condition leaves something for an action. */
  record Data(String name, String cppType) implements Binding {}
}
