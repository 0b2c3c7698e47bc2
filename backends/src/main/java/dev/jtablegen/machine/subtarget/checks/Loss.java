package dev.jtablegen.machine.subtarget.checks;

import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.model.DefRecord;
import java.util.LinkedHashSet;
import java.util.Set;

/**
 * The defs that lack predicates because of one place, and those predicates.
 *
 * @param origin where the predicates were written
 * @param noun how a note refers to that
 */
record Loss(Location origin, String noun, Set<DefRecord> defs, Set<DefRecord> predicates) {
  Loss(Location origin, String noun) {
    this(origin, noun, new LinkedHashSet<>(), new LinkedHashSet<>());
  }

  void add(DefRecord def, DefRecord predicate) {
    defs.add(def);
    predicates.add(predicate);
  }
}
