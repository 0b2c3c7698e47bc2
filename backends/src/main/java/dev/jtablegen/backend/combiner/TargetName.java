package dev.jtablegen.backend.combiner;

import dev.jtablegen.backend.combiner.analysis.CombinerProblem;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.RecordSet;
import java.util.List;

/** The name of the target, as generated code uses it. */
final class TargetName {
  private TargetName() {}

  /** What starts the name of the subtarget's C++ class. */
  static String forCpp(RecordSet records, DefRecord combiner) {
    List<DefRecord> targets = records.instancesOf("Target");
    if (targets.size() != 1) {
      throw CombinerProblem.MALFORMED_RULE.thrownAbout(
          combiner, "needs exactly one def of Target, and there are " + targets.size());
    }
    return targets.get(0).name();
  }
}
