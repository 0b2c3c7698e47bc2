package dev.jtablegen.machine.rules;

import dev.jtablegen.model.DefRecord;
import java.util.List;

/** A predicate that has a condition. Those without one are for the assembler alone. */
public record Gate(DefRecord def) {
  public static List<Gate> among(List<DefRecord> predicates) {
    return predicates.stream().map(Gate::new).filter(gate -> !gate.condition().isEmpty()).toList();
  }

  public String name() {
    return def.name();
  }

  /** Its test, in C++. */
  public String condition() {
    return def.getString("CondString");
  }

  public boolean variesByFunction() {
    return def.isTrue("RecomputePerFunction");
  }
}
