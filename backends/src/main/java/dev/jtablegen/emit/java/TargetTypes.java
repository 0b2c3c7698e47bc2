package dev.jtablegen.emit.java;

import dev.jtablegen.machine.target.TargetDef;
import dev.jtablegen.model.RecordSet;

/** The names of the Java types that are generated for a target. */
public final class TargetTypes {
  private TargetTypes() {}

  /** What starts each name; nothing if there is no target. */
  public static String prefix(RecordSet records) {
    return TargetDef.find(records).map(target -> JavaNames.upperCamel(target.name())).orElse("");
  }
}
