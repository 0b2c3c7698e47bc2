package dev.jtablegen.machine.subtarget.checks;

import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.model.DefRecord;
import java.util.List;

/**
 * A predicate that a def lacks.
 *
 * @param origin where the predicate was written
 * @param noun how a note refers to that
 */
record Loss(DefRecord def, DefRecord predicate, Location origin, String noun) {
  static List<DefRecord> defsOf(List<Loss> losses) {
    return losses.stream().map(Loss::def).distinct().toList();
  }

  static List<DefRecord> predicatesOf(List<Loss> losses) {
    return losses.stream().map(Loss::predicate).distinct().toList();
  }
}
