package dev.jtablegen.machine.rules;

import dev.jtablegen.model.DefRecord;
import java.util.List;

/**
 * A {@code GICombiner} with its groups flattened.
 *
 * @param rules in listed order; a rule's position is its number
 */
public record Combiner(DefRecord def, List<Rule> rules) {
  public String name() {
    return def.name();
  }

  /** The C++ class that runs it. */
  public String className() {
    return def.getString("Classname");
  }

  /** The method of that class that tries every rule. */
  public String entryPoint() {
    return def.getString("CombineAllMethodName");
  }
}
