package dev.jtablegen.machine.patterns;

import dev.jtablegen.machine.subtarget.Formula;
import dev.jtablegen.machine.subtarget.Requirement;
import dev.jtablegen.machine.subtarget.Subtargets;
import dev.jtablegen.machine.types.HwModes;
import java.util.ArrayList;
import java.util.List;

/** When a subtarget is in each hardware mode. It is in the default one if it is in no other. */
public final class ModeConditions {
  private final Subtargets subtargets;
  private final List<Formula> formulas = new ArrayList<>();
  private final HwModes modes;

  ModeConditions(HwModes modes, Subtargets subtargets) {
    this.subtargets = subtargets;
    this.modes = modes;
    for (int mode = 1; mode < modes.count(); mode++) {
      formulas.add(subtargets.requirement(modes.predicates(mode)).formula());
    }
    formulas.add(HwModes.DEFAULT, Formula.any(List.copyOf(formulas)).not());
  }

  /** When a subtarget is in one of some modes. */
  public Formula anyOf(List<Integer> some) {
    if (some.size() == formulas.size()) {
      return Formula.TRUE;
    }
    List<Formula> each = new ArrayList<>();
    for (int mode : some) {
      each.add(formulas.get(mode));
    }
    return Formula.any(each);
  }

  /** False only if it is proved that no subtarget in the mode meets the requirement. */
  public boolean allow(Requirement requirement, int mode) {
    return subtargets.prover().canHold(requirement.formula().and(formulas.get(mode)));
  }

  String phrase(int mode) {
    return mode == HwModes.DEFAULT ? " in the default mode" : modes.phrase(mode);
  }
}
