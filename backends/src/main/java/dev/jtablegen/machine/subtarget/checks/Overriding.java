package dev.jtablegen.machine.subtarget.checks;

import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.machine.subtarget.PredicateProblem;
import dev.jtablegen.machine.target.Strictness;
import dev.jtablegen.model.DefRecord;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** One place that overrides predicates, and all that is lost by it, which makes one warning. */
final class Overriding {
  private static final int MAX_SOURCES_SHOWN = 20;

  /** A place where lost predicates were written, and how a note refers to it. */
  record Source(Location location, String noun) {}

  private static final class Loss {
    final Set<DefRecord> defs = new LinkedHashSet<>();
    final Set<DefRecord> predicates = new LinkedHashSet<>();
    final String noun;

    Loss(String noun) {
      this.noun = noun;
    }

    void add(DefRecord def, DefRecord predicate) {
      defs.add(def);
      predicates.add(predicate);
    }
  }

  private final Location location;
  private final String field;
  private final Loss total = new Loss("");
  private final Map<Location, Loss> bySource = new LinkedHashMap<>();
  private boolean breaksAScope;

  Overriding(Location location, String field) {
    this.location = location;
    this.field = field;
  }

  void add(DefRecord def, DefRecord predicate, Source source, boolean isOfAScope) {
    breaksAScope |= isOfAScope;
    total.add(def, predicate);
    bySource.computeIfAbsent(source.location(), key -> new Loss(source.noun())).add(def, predicate);
  }

  Diagnostic describe() {
    List<Diagnostic.Note> notes = new ArrayList<>();
    for (Map.Entry<Location, Loss> entry : bySource.entrySet()) {
      if (notes.size() == MAX_SOURCES_SHOWN) {
        notes.add(
            new Diagnostic.Note(
                entry.getKey(),
                "this and "
                    + (bySource.size() - notes.size() - 1)
                    + " other places are overridden too"));
        break;
      }
      Loss loss = entry.getValue();
      notes.add(
          new Diagnostic.Note(
              entry.getKey(),
              loss.noun
                  + " has no effect: it asks for "
                  + Phrases.defs(loss.predicates)
                  + " on "
                  + Phrases.defs(loss.defs)));
    }
    DefRecord first = total.defs.iterator().next();
    Diagnostic found =
        PredicateProblem.LOST_PREDICATE
            .at(
                location,
                field,
                Phrases.defs(total.defs),
                total.defs.size() == 1 ? "loses" : "lose",
                Phrases.defs(total.predicates))
            .withNotes(notes);
    return Places.showing(first, breaksAScope ? Strictness.asError(found) : found);
  }
}
