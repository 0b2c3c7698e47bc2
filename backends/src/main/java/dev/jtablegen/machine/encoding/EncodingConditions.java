package dev.jtablegen.machine.encoding;

import dev.jtablegen.backend.Job;
import dev.jtablegen.machine.subtarget.Formula;
import dev.jtablegen.machine.subtarget.Requirement;
import dev.jtablegen.machine.subtarget.Subtargets;
import dev.jtablegen.machine.types.HwModes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The features under which encodings are used, by their predicates and their hardware modes. */
public final class EncodingConditions {
  private final Subtargets subtargets;
  private final HwModes modes;
  private final Map<Requirement, Formula> required = new HashMap<>();

  public EncodingConditions(Job job) {
    subtargets = Subtargets.of(job);
    modes = HwModes.of(job);
  }

  /** A formula over features alone. */
  public Formula of(Encoding encoding) {
    Formula needs = required(subtargets.requirementOf(encoding.instruction().def()));
    if (!encoding.def().equals(encoding.instruction().def())) {
      needs = needs.and(required(subtargets.requirementOf(encoding.def())));
    }
    // The default's encoding is used in every mode that has none of its own.
    boolean isDefault = encoding.isInMode(HwModes.DEFAULT);
    List<Formula> deciding = new ArrayList<>();
    for (int mode = HwModes.DEFAULT + 1; mode < modes.count(); mode++) {
      if (encoding.isInMode(mode) != isDefault) {
        deciding.add(whenIn(mode));
      }
    }
    if (isDefault) {
      return deciding.isEmpty() ? needs : needs.and(Formula.any(deciding).not());
    }
    return needs.and(Formula.any(deciding));
  }

  private Formula required(Requirement requirement) {
    return required.computeIfAbsent(requirement, key -> key.forAssembler().formula());
  }

  /** A mode has features up to LLVM 21, and only predicates after that. */
  private Formula whenIn(int mode) {
    if (modes.features(mode).isEmpty()) {
      return subtargets.requirement(modes.predicates(mode)).formula().surely();
    }
    List<Formula> all = new ArrayList<>();
    for (String change : modes.features(mode).split(",", -1)) {
      String key = change.strip().replaceFirst("^[+-]", "");
      Formula has = subtargets.features().withKey(key).map(Formula::of).orElse(Formula.FALSE);
      all.add(change.strip().startsWith("-") ? has.not() : has);
    }
    return Formula.all(all);
  }
}
