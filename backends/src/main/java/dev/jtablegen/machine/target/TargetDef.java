package dev.jtablegen.machine.target;

import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.RecordSet;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Optional;

/**
 * The one def of the class {@code Target}.
 *
 * @param settings what the vocabulary was told of it, which outranks the def's own fields
 */
public record TargetDef(DefRecord def, Optional<DefRecord> settings) {
  private static final String CLASS = "Target";

  /** Whether the records describe a target at all. This checks nothing. */
  public static boolean isIn(RecordSet records) {
    return !records.unsortedInstancesOf(CLASS).isEmpty();
  }

  /** The target, if there is one. A second one is an error. */
  public static Optional<TargetDef> find(RecordSet records) {
    List<DefRecord> targets = records.instancesOf(CLASS);
    if (targets.size() > 1) {
      throw TargetDefProblem.SEVERAL_TARGETS.thrownAbout(targets.get(1), targets.get(0).name());
    }
    if (targets.isEmpty()) {
      return Optional.empty();
    }
    List<DefRecord> settings = records.unsortedInstancesOf("TargetSettings");
    return Optional.of(
        new TargetDef(
            targets.get(0), settings.isEmpty() ? Optional.empty() : Optional.of(settings.get(0))));
  }

  /** The target, of which there must be exactly one. */
  public static TargetDef of(RecordSet records) {
    required(records, CLASS);
    return find(records).orElseThrow();
  }

  /** The defs of a class of which a target must have some. */
  public static List<DefRecord> required(RecordSet records, String className) {
    List<DefRecord> defs = records.instancesOf(className);
    if (defs.isEmpty()) {
      throw TargetDefProblem.MISSING_TARGET_DEF.at(placeIn(records), className).toException();
    }
    return defs;
  }

  /** Where to report what concerns the whole target; nowhere if there is none. */
  public static Location placeIn(RecordSet records) {
    Optional<TargetDef> target = find(records);
    return target.isPresent() ? target.get().def.location() : Location.NOWHERE;
  }

  /** The order of the bytes of an instruction, which LLVM's own targets leave to C++. */
  public Optional<ByteOrder> byteOrder() {
    return stating("ByteOrder")
        .findString("ByteOrder")
        .map(
            order ->
                byteOrderNamed(order)
                    .orElseThrow(() -> TargetDefProblem.BAD_BYTE_ORDER.thrownAbout(def, order)));
  }

  /** The order that is called {@code little} or {@code big}. */
  public static Optional<ByteOrder> byteOrderNamed(String name) {
    return switch (name) {
      case "little" -> Optional.of(ByteOrder.LITTLE_ENDIAN);
      case "big" -> Optional.of(ByteOrder.BIG_ENDIAN);
      default -> Optional.empty();
    };
  }

  /** Whether bit 0 of {@code Inst} is the most significant, as in PowerPC's manuals. */
  public boolean numbersBitsFromTop() {
    return def.findDef("InstructionSet")
        .filter(set -> set.isTrue("isLittleEndianEncoding"))
        .isPresent();
  }

  public String name() {
    return def.name();
  }

  /** The def from which to read a field that either may have. */
  public DefRecord stating(String field) {
    return settings.isPresent() && settings.get().has(field) ? settings.get() : def;
  }

  /** Whether the vocabulary adds to a target that it did not define. */
  public boolean isAdopted() {
    return settings.isPresent() && settings.get().isTrue("IsAdopted");
  }
}
