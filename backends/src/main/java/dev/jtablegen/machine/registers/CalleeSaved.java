package dev.jtablegen.machine.registers;

import dev.jtablegen.model.DefRecord;
import java.util.BitSet;
import java.util.List;

/**
 * What survives a call under one convention.
 *
 * @param saved the registers that the callee saves, in order
 * @param preserved the ids of all registers that keep their value
 */
public record CalleeSaved(DefRecord def, List<Register> saved, BitSet preserved) {
  @Override
  public BitSet preserved() {
    return (BitSet) preserved.clone();
  }

  static CalleeSaved read(
      DefRecord def, RegisterSets sets, RegisterGraph graph, BitSet neverChanged) {
    List<Register> saved = sets.elementsOf(def);
    BitSet preserved = graph.coveredBy(saved);
    if (!def.isUnset("OtherPreserved")) {
      preserved.or(graph.coveredBy(sets.evaluate(def.get("OtherPreserved"), def)));
    }
    preserved.or(neverChanged);
    return new CalleeSaved(def, List.copyOf(saved), preserved);
  }
}
