package dev.jtablegen.eval.records;

import dev.jtablegen.eval.terms.AnonymousName;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The anonymous defs, which can be most of all defs, by number rather than by a hash of the name.
 */
final class AnonymousDefs {
  private @Nullable DefTerm[] bySerial = new DefTerm[1 << 10];

  /** The numbers of the named defs whose names are spelt as an anonymous def's would be. */
  private final Set<Integer> imitated = new HashSet<>();

  @Nullable DefTerm get(String name) {
    return get(AnonymousName.serialOf(name));
  }

  private @Nullable DefTerm get(int serial) {
    return serial >= 0 && serial < bySerial.length ? bySerial[serial] : null;
  }

  boolean isTaken(int serial) {
    return get(serial) != null || (!imitated.isEmpty() && imitated.contains(serial));
  }

  void add(DefTerm def) {
    if (def.serial >= bySerial.length) {
      bySerial = Arrays.copyOf(bySerial, 2 * def.serial);
    }
    bySerial[def.serial] = def;
  }

  /** Keeps anonymous defs from taking the name of another def. */
  void avoid(String name) {
    int serial = AnonymousName.serialOf(name);
    if (serial >= 0) {
      imitated.add(serial);
    }
  }
}
