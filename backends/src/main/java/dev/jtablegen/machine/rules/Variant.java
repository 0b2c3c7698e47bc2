package dev.jtablegen.machine.rules;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One graph that a rule matches, with its fragments spelt out.
 *
 * @param choices the alternative taken of each fragment, as in {@code name[1]}
 * @param instructions depth first from the root
 * @param values where each named operand is first met
 * @param named the position in {@code instructions} of each named pattern
 */
public record Variant(
    List<String> choices,
    List<Matched> instructions,
    Map<String, Slot> values,
    Map<String, Integer> named,
    List<Call> conditions,
    List<Call> actions) {

  public Matched root() {
    return instructions.get(0);
  }

  /** What the matched operand of this name holds, if there is one and it is not a value. */
  public @Nullable Held heldBy(String name) {
    Slot slot = values.get(name);
    if (slot == null) {
      return null;
    }
    Matched owner = instructions.get(slot.instruction());
    return owner.operation().heldAt(slot.index(), owner.operands().size());
  }

  /** Whether a matched or new name is sure to stand for something that is computed at run time. */
  public boolean isValue(String name) {
    Slot slot = values.get(name);
    if (slot == null || slot.isResult() || slot.definition() >= 0) {
      return true;
    }
    Matched owner = instructions.get(slot.instruction());
    return owner.operation().isValueAt(slot.index(), owner.operands().size());
  }

  /** Where the match binds a name that it is known to bind. */
  public Slot value(String name) {
    return Objects.requireNonNull(values.get(name), name);
  }

  /** The instruction of a pattern that is known to exist. */
  public Matched instruction(String name) {
    return instructions.get(Objects.requireNonNull(named.get(name), name));
  }
}
