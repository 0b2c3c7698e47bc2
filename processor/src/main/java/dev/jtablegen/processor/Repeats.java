package dev.jtablegen.processor;

import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.diagnostics.Severity;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One mistake in a Java loop fails in every turn, which would bury all other errors. */
final class Repeats {
  private Repeats() {}

  /** Keeps the first of the errors that have the same tag and places, and counts the rest in it. */
  static List<Diagnostic> fold(List<Diagnostic> diagnostics) {
    Map<Object, List<Diagnostic>> groups = new LinkedHashMap<>();
    for (Diagnostic diagnostic : diagnostics) {
      boolean mayRepeat =
          diagnostic.severity() == Severity.ERROR && diagnostic.location().line() > 0;
      groups
          .computeIfAbsent(
              mayRepeat ? causeOf(diagnostic) : new Object(), unused -> new ArrayList<>())
          .add(diagnostic);
    }
    List<Diagnostic> folded = new ArrayList<>();
    for (List<Diagnostic> group : groups.values()) {
      Diagnostic first = group.get(0);
      String count = group.size() == 1 ? "" : " (and " + (group.size() - 1) + " more like it)";
      String message = first.message() + count;
      folded.add(
          new Diagnostic(first.severity(), first.tag(), first.location(), message, first.notes()));
    }
    return folded;
  }

  private static List<Object> causeOf(Diagnostic error) {
    List<Object> cause = new ArrayList<>(List.of(error.tag(), placeOf(error.location())));
    error.notes().forEach(note -> cause.add(placeOf(note.location())));
    return cause;
  }

  private static List<Object> placeOf(Location location) {
    return List.of(location.file(), location.line(), location.column());
  }
}
