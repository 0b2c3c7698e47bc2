package dev.jtablegen.machine.rules;

import dev.jtablegen.model.DefRecord;
import java.util.ArrayList;
import java.util.List;

/** A predicate that has a condition. Those without one are for the assembler alone. */
public record Gate(DefRecord def) {
  public static List<Gate> among(List<DefRecord> predicates) {
    List<Gate> gates = new ArrayList<>();
    for (DefRecord predicate : predicates) {
      Gate gate = new Gate(predicate);
      if (!gate.condition().isEmpty()) {
        gates.add(gate);
      }
    }
    return gates;
  }

  public String name() {
    return def.name();
  }

  /** Its test, in C++. */
  public String condition() {
    return def.getString("CondString");
  }

  public boolean variesByFunction() {
    return def.has("RecomputePerFunction") && def.getBoolean("RecomputePerFunction");
  }
}
