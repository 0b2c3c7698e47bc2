package dev.jtablegen.backend.combiner;

import dev.jtablegen.backend.combiner.analysis.CombinerProblem;
import dev.jtablegen.backend.java.JavaNames;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.RecordSet;
import java.util.List;

/** The name of the target, as generated code uses it. */
final class TargetName {
  private TargetName() {}

  /** What starts the names of generated types; nothing if there is no target. */
  static String javaPrefix(RecordSet records) {
    List<DefRecord> targets = records.instancesOf("Target");
    return targets.isEmpty() ? "" : JavaNames.upperCamel(targets.get(0).name());
  }

  /** What starts the name of the subtarget's C++ class. */
  static String forCpp(RecordSet records, DefRecord combiner) {
    List<DefRecord> targets = records.instancesOf("Target");
    if (targets.size() != 1) {
      throw CombinerProblem.MALFORMED_RULE.in(
          combiner, "needs exactly one def of Target, and there are " + targets.size());
    }
    return targets.get(0).name();
  }
}
