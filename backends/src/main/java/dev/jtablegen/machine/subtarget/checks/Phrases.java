package dev.jtablegen.machine.subtarget.checks;

import dev.jtablegen.model.DefRecord;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;

/** Parts of messages about many things at once. */
final class Phrases {
  private static final int MAX_NAMED = 6;

  private Phrases() {}

  /** As in {@code 'a', 'b' and 'c'}, or {@code 'a', ... and 12 more}. */
  static String names(Collection<String> names) {
    List<String> parts = new ArrayList<>();
    for (String name : names) {
      if (parts.size() == MAX_NAMED - 1 && names.size() > MAX_NAMED) {
        parts.add(names.size() - parts.size() + " more");
        break;
      }
      parts.add("'" + name + "'");
    }
    String last = parts.remove(parts.size() - 1);
    return parts.isEmpty() ? last : String.join(", ", parts) + " and " + last;
  }

  /** The names of defs. Those without one come last, as a user would not know them by it. */
  static String defs(Collection<DefRecord> defs) {
    return names(
        defs.stream()
            .sorted(Comparator.comparing(DefRecord::isAnonymous))
            .map(DefRecord::name)
            .toList());
  }
}
