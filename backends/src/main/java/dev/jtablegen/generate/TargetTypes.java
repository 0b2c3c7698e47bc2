package dev.jtablegen.generate;

import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.emit.java.JavaNames;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.RecordSet;
import java.util.List;

/** The names of the Java types that are generated for a target. */
public final class TargetTypes {
  private TargetTypes() {}

  /** What starts each name; nothing if there is no target. */
  public static String prefix(RecordSet records) {
    List<DefRecord> targets = records.instancesOf("Target");
    return targets.isEmpty() ? "" : JavaNames.upperCamel(targets.get(0).name());
  }

  /** The record that asks for those types. */
  public static Location origin(RecordSet records) {
    List<DefRecord> targets = records.instancesOf("Target");
    return targets.isEmpty() ? Location.NOWHERE : targets.get(0).location();
  }
}
