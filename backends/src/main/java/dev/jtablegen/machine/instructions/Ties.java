package dev.jtablegen.machine.instructions;

import dev.jtablegen.model.DefRecord;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The pairs of operands that an instruction's {@code Constraints} say have one value. */
final class Ties {
  static final String FIELD = "Constraints";
  private static final String EARLY_CLOBBER = "@earlyclobber";

  private final OperandLists operands;

  /** The flat operands that are tied: each at an even index, to the next. */
  final List<Operand> pairs = new ArrayList<>();

  /** Why each constraint that was left out cannot hold. */
  final List<String> mistakes = new ArrayList<>();

  Ties(DefRecord instruction, OperandLists operands) {
    this.operands = operands;
    for (String constraint : instruction.findString(FIELD).orElse("").split(",", 0)) {
      if (!constraint.isBlank()) {
        read(constraint.strip());
      }
    }
  }

  Optional<Operand> partnerOf(Operand operand) {
    int index = pairs.indexOf(operand);
    return index < 0 ? Optional.empty() : Optional.of(pairs.get(index ^ 1));
  }

  private void read(String constraint) {
    String[] sides = constraint.split("=", -1);
    if (constraint.startsWith(EARLY_CLOBBER)) {
      find(constraint.substring(EARLY_CLOBBER.length()));
    } else if (sides.length == 2) {
      tie(find(sides[0]), find(sides[1]));
    } else {
      mistakes.add("'" + constraint + "' is neither '$a = $b' nor '@earlyclobber $a'");
    }
  }

  private List<Operand> find(String mention) {
    String name = mention.strip();
    Optional<Operand> operand =
        name.startsWith("$") ? operands.named(name.substring(1)) : Optional.empty();
    if (operand.isEmpty()) {
      mistakes.add("it has no operand '" + name + "'");
      return List.of();
    }
    return operand.get().flat();
  }

  private void tie(List<Operand> left, List<Operand> right) {
    for (int i = 0; i < Math.min(left.size(), right.size()); i++) {
      Operand a = left.get(i);
      Operand b = right.get(i);
      if (a.isResult() == b.isResult()) {
        mistakes.add(a + " is tied to " + b + ", but a tie joins a result and an input");
      } else if (pairs.contains(a) || pairs.contains(b)) {
        mistakes.add((pairs.contains(a) ? a : b) + " is tied twice");
      } else {
        pairs.add(a);
        pairs.add(b);
      }
    }
  }
}
