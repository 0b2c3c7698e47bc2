package dev.jtablegen.machine.rules;

import java.util.List;
import java.util.Map;
import java.util.Objects;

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
    List<SnippetUse> conditions,
    List<SnippetUse> actions) {

  public Matched root() {
    return instructions.get(0);
  }

  /** Where the match binds a name that it is known to bind. */
  public Slot value(String name) {
    return Objects.requireNonNull(values.get(name), name);
  }

  /** What is the same for all the names of one value, whether it is matched or new. */
  public String identityOf(String name) {
    Slot matched = values.get(name);
    return matched == null ? "$" + name : matched.first().path();
  }

  /** The instruction of a pattern that is known to exist. */
  public Matched instruction(String name) {
    return instructions.get(Objects.requireNonNull(named.get(name), name));
  }
}
