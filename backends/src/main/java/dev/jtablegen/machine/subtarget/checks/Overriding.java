package dev.jtablegen.machine.subtarget.checks;

import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Diagnostic.Note;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.machine.subtarget.PredicateProblem;
import dev.jtablegen.machine.target.Strictness;
import dev.jtablegen.model.DefRecord;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One place that overrides predicates, and all that is lost by it, which makes one warning. */
final class Overriding {
  private static final int MAX_SOURCES_SHOWN = 20;

  private final Location location;
  private final String field;
  private final Loss total = new Loss(Location.NOWHERE, "");
  private final Map<Location, Loss> bySource = new LinkedHashMap<>();
  private boolean breaksAScope;

  Overriding(Location location, String field) {
    this.location = location;
    this.field = field;
  }

  void add(DefRecord def, DefRecord predicate, Loss source, boolean isOfAScope) {
    breaksAScope |= isOfAScope;
    total.add(def, predicate);
    bySource.computeIfAbsent(source.origin(), key -> source).add(def, predicate);
  }

  Diagnostic describe() {
    List<Note> notes = new ArrayList<>();
    for (Loss loss : bySource.values()) {
      if (notes.size() == MAX_SOURCES_SHOWN) {
        int others = bySource.size() - notes.size() - 1;
        notes.add(
            new Note(loss.origin(), "this and " + others + " other places are overridden too"));
        break;
      }
      String asked = Phrases.defs(loss.predicates()) + " on " + Phrases.defs(loss.defs());
      notes.add(new Note(loss.origin(), loss.noun() + " has no effect: it asks for " + asked));
    }
    DefRecord first = total.defs().iterator().next();
    Diagnostic found =
        PredicateProblem.LOST_PREDICATE
            .at(
                location,
                field,
                Phrases.defs(total.defs()),
                total.defs().size() == 1 ? "loses" : "lose",
                Phrases.defs(total.predicates()))
            .withNotes(notes);
    return ListOrigins.showing(first, breaksAScope ? Strictness.asError(found) : found);
  }
}
