package dev.jtablegen.target.rules;

import dev.jtablegen.model.UniqueNames;
import dev.jtablegen.target.rules.RuleTree.Use;
import dev.jtablegen.target.rules.RuleTree.Variable;
import java.util.HashMap;
import java.util.Map;

/** The name of each parameter of one rule: the one it was given, or else one for its first role. */
public final class RuleNames {
  private final Map<Variable, String> names = new HashMap<>();
  private final UniqueNames taken = new UniqueNames();

  /** The name of a parameter; {@code role} is used if this is the first time that it is met. */
  public String of(Use operand, String role) {
    return names.computeIfAbsent(
        operand.variable(), variable -> fresh(variable.name == null ? role : variable.name));
  }

  String fresh(String wanted) {
    return taken.claim(wanted);
  }
}
