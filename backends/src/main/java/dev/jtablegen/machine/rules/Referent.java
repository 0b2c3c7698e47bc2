package dev.jtablegen.machine.rules;

/** What a name in a snippet stands for. */
public sealed interface Referent permits Slot, Referent.Node, Referent.Literal, Referent.Data {
  /** The matched instruction with this {@link Matched#index}. */
  record Node(int index) implements Referent {}

  /** A number that was passed to a fragment. */
  record Literal(long value) implements Referent {}

  /** A variable in which a condition leaves something for an action. */
  record Data(String name, String cppType) implements Referent {}
}
