package dev.jtablegen.machine.registers;

import dev.jtablegen.llvm.Differences;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.RecordSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/**
 * The value types by number. A type such as a pointer has the number of an earlier one, and to a
 * register class it is that type.
 */
final class MachineTypes {
  private final Map<Object, DefRecord> byNumber = new HashMap<>();

  MachineTypes(RecordSet records) {
    for (DefRecord type : records.instancesOf("ValueType")) {
      DefRecord other = byNumber.get(Differences.machineTypeOf(type));
      if (other == null || type.id() < other.id()) {
        byNumber.put(Differences.machineTypeOf(type), type);
      }
    }
  }

  static int numberOf(DefRecord type) {
    return type.getInt("Value");
  }

  DefRecord get(int number) {
    return Objects.requireNonNull(byNumber.get((long) number));
  }

  /** The first type that has the number of this one. */
  DefRecord underlying(DefRecord type) {
    return byNumber.getOrDefault(Differences.machineTypeOf(type), type);
  }
}
