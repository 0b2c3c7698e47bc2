package dev.jtablegen.machine.types;

import dev.jtablegen.backend.Job;
import dev.jtablegen.llvm.Differences;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.RecordSet;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The value types of a target. A type such as a pointer has the number of an earlier one, and to
 * the machine it is that type.
 */
public final class ValueTypes {
  private final Map<Object, ValueType> byNumber = new HashMap<>();
  private final List<DefRecord> defs;
  private final HwModes modes;

  private ValueTypes(RecordSet records, HwModes modes) {
    this.modes = modes;
    defs = records.instancesOf("ValueType");
    for (DefRecord def : defs) {
      ValueType other = byNumber.get(Differences.machineTypeOf(def));
      if (other == null || def.id() < other.def().id()) {
        byNumber.put(Differences.machineTypeOf(def), new ValueType(def));
      }
    }
  }

  public static ValueTypes of(Job job) {
    return job.shared(
        ValueTypes.class, asker -> new ValueTypes(asker.records(), HwModes.of(asker)));
  }

  /** One type for each number, in order of name. */
  public List<ValueType> all() {
    List<ValueType> all = new ArrayList<>();
    for (DefRecord def : defs) {
      if (underlying(def).def().equals(def)) {
        all.add(underlying(def));
      }
    }
    return all;
  }

  public ValueType withNumber(int number) {
    return Objects.requireNonNull(byNumber.get((long) number));
  }

  /** The first type that has the number of this one. */
  public ValueType underlying(DefRecord type) {
    return byNumber.getOrDefault(Differences.machineTypeOf(type), new ValueType(type));
  }

  /** What a type, or a choice of types by mode, is in each mode; null where it is nothing. */
  public @Nullable ValueType[] byMode(DefRecord type) {
    @Nullable DefRecord[] chosen = type.isSubclassOf("HwModeSelect") ? modes.select(type) : null;
    @Nullable ValueType[] types = new ValueType[modes.count()];
    for (int mode = 0; mode < types.length; mode++) {
      DefRecord def = chosen == null ? type : chosen[mode];
      types[mode] = def == null ? null : underlying(def);
    }
    return types;
  }
}
