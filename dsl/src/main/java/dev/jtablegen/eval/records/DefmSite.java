package dev.jtablegen.eval.records;

import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Location;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A {@code defm} that a def came through, outermost first.
 *
 * @param isListed whether llvm-tblgen counts it among the def's locations, which it does not for a
 *     def in a loop whose values were unknown until that defm
 */
public record DefmSite(Location location, boolean isListed, @Nullable DefmSite inner) {
  /** Adds a note for each defm of a chain. */
  public static Diagnostic trace(@Nullable DefmSite outermost, Diagnostic diagnostic) {
    return diagnostic.withNotes(
        locations(outermost, false).stream()
            .map(at -> new Diagnostic.Note(at, "instantiated by this defm"))
            .toList());
  }

  /** The locations of a chain, innermost first. */
  static List<Location> locations(@Nullable DefmSite outermost, boolean onlyListed) {
    List<Location> locations = new ArrayList<>();
    for (DefmSite site = outermost; site != null; site = site.inner) {
      if (site.isListed || !onlyListed) {
        locations.add(0, site.location);
      }
    }
    return locations;
  }
}
