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
}
