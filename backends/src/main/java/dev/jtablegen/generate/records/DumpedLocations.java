package dev.jtablegen.generate.records;

import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.model.DefRecord;
import java.util.ArrayList;
import java.util.List;

/** Spells locations as LLVM's dumps do. */
final class DumpedLocations {
  private DumpedLocations() {}

  /** The file's name without its folder, and the line. */
  static String of(Location location) {
    String file = location.file();
    int folderEnd = Math.max(file.lastIndexOf('/'), file.lastIndexOf('\\'));
    return file.substring(folderEnd + 1) + ":" + location.line();
  }

  /** The def's own place, and then those of the defms that made it, innermost first. */
  static List<String> of(DefRecord def) {
    List<String> places = new ArrayList<>();
    places.add(of(def.location()));
    for (Location defm : def.instantiations()) {
      places.add(of(defm));
    }
    return places;
  }
}
