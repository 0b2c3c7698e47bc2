package dev.jtablegen.target;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** The name of each parameter of one rule: the one it was given, or else one for its first role. */
final class RuleNames {
  private final Map<Operand.Variable, String> names = new HashMap<>();
  private final Set<String> taken = new HashSet<>();

  /** The name of a parameter; {@code role} is used if this is the first time that it is met. */
  String of(Operand operand, String role) {
    return names.computeIfAbsent(
        operand.variable, variable -> fresh(variable.name == null ? role : variable.name));
  }

  String fresh(String wanted) {
    String name = wanted;
    for (int n = 2; !taken.add(name); n++) {
      name = wanted + "_" + n;
    }
    return name;
  }
}
