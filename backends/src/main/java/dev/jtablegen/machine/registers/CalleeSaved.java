package dev.jtablegen.machine.registers;

import dev.jtablegen.diagnostics.Diagnostics;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.RecordSet;
import java.util.ArrayList;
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

  static List<CalleeSaved> all(
      RecordSet records, RegisterSets sets, RegisterGraph graph, Diagnostics diagnostics) {
    List<Register> constants = new ArrayList<>();
    for (Register register : graph.registers) {
      if (register.traits.constant()) {
        constants.add(register);
      }
    }
    BitSet neverChanged = graph.coveredBy(constants);
    return Independently.map(
        records.instancesOf("CalleeSavedRegs"),
        diagnostics,
        def -> read(def, sets, graph, neverChanged));
  }

  private static CalleeSaved read(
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
