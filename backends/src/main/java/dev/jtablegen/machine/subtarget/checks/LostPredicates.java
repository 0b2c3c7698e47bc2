package dev.jtablegen.machine.subtarget.checks;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Diagnostic.Note;
import dev.jtablegen.diagnostics.Diagnostics;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.machine.subtarget.PredicateProblem;
import dev.jtablegen.machine.subtarget.Requirement;
import dev.jtablegen.machine.subtarget.Subtargets;
import dev.jtablegen.machine.target.Strictness;
import dev.jtablegen.model.Assignment;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.Value;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds predicates that were written for a def, and that something overrode without a word. */
final class LostPredicates {
  private static final int MAX_SOURCES_SHOWN = 20;

  /** The field that one place overrides, and all that is lost by it, which makes one warning. */
  private record Overriding(String field, List<Loss> losses) {}

  private final Subtargets subtargets;
  private final Map<Location, Overriding> overridings = new LinkedHashMap<>();
  private final Set<Location> breakingAScope = new HashSet<>();

  LostPredicates(Subtargets subtargets) {
    this.subtargets = subtargets;
  }

  void check(DefRecord def, Requirement requirement) {
    for (String field : fieldsOf(def)) {
      check(def, requirement, field);
    }
  }

  /** {@code Predicates}, and the fields from which its last value is computed. */
  static List<String> fieldsOf(DefRecord def) {

    List<String> fields = new ArrayList<>(List.of(Subtargets.PREDICATES));
    for (String field : ListOrigins.lastOf(def, Subtargets.PREDICATES).fieldsRead()) {
      if (holdsPredicates(def, field)) {
        fields.add(field);
      }
    }
    return fields;
  }

  void report(Diagnostics diagnostics) {
    overridings.forEach((place, overriding) -> diagnostics.report(describe(place, overriding)));
  }

  private Diagnostic describe(Location place, Overriding overriding) {
    List<DefRecord> defs = Loss.defsOf(overriding.losses);
    String verb = defs.size() == 1 ? "loses" : "lose";
    String lost = Phrases.defs(Loss.predicatesOf(overriding.losses));
    Diagnostic found =
        PredicateProblem.LOST_PREDICATE
            .at(place, overriding.field, Phrases.defs(defs), verb, lost)
            .withNotes(sourcesOf(overriding.losses));
    return ListOrigins.showing(
        defs.get(0), Strictness.errorIf(breakingAScope.contains(place), found));
  }

  private static List<Note> sourcesOf(List<Loss> losses) {
    Map<Location, List<Loss>> bySource =
        losses.stream().collect(groupingBy(Loss::origin, LinkedHashMap::new, toList()));
    List<Note> notes = new ArrayList<>();
    for (List<Loss> some : bySource.values()) {
      Loss first = some.get(0);
      if (notes.size() == MAX_SOURCES_SHOWN) {
        int others = bySource.size() - notes.size() - 1;
        notes.add(
            new Note(first.origin(), "this and " + others + " other places are overridden too"));
        break;
      }
      String asked =
          Phrases.defs(Loss.predicatesOf(some)) + " on " + Phrases.defs(Loss.defsOf(some));
      notes.add(new Note(first.origin(), first.noun() + " has no effect: it asks for " + asked));
    }
    return notes;
  }

  private static boolean holdsPredicates(DefRecord def, String field) {
    int index = def.indexOf(field);
    return index >= 0
        && (def.valueAt(index) instanceof DefRecord || def.valueAt(index) instanceof Value.ListOf);
  }

  private void check(DefRecord def, Requirement requirement, String field) {
    List<Assignment> history = def.historyOf(field);
    Assignment winner = history.get(history.size() - 1);
    for (int i = 0; i < history.size() - 1; i++) {
      Assignment loser = history.get(i);
      if (isDefault(field, loser, history.get(i + 1))) {
        continue;
      }
      for (DefRecord predicate : subtargets.predicatesIn(loser.value())) {
        if (!requirement.implies(predicate) && !hadToGo(loser, predicate, requirement)) {
          Location place = ListOrigins.of(winner);
          overridings
              .computeIfAbsent(place, key -> new Overriding(field, new ArrayList<>()))
              .losses
              .add(lossOf(def, predicate, loser));
          if (ListOrigins.isScope(loser) || ListOrigins.isScope(winner)) {
            breakingAScope.add(place);
          }
        }
      }
    }
  }

  /** Whether a value is there to be replaced in the way that {@code next} replaces it. */
  private static boolean isDefault(String field, Assignment value, Assignment next) {
    if (!value.isInherited()) {
      // The inner of two lets is meant to win. One around a defm wins though it is the outer.
      return value.laterInstantiations().size() == next.laterInstantiations().size();
    }
    if (!value.isConstant()) {
      return false;
    }
    // A class's fixed list may be replaced by its heir, but not by what only happens to enclose it.
    return !field.equals(Subtargets.PREDICATES)
        || !(next.kind() == Assignment.Kind.ENCLOSING_LET || ListOrigins.isScope(next));
  }

  /**
   * A class that is reused where its own predicate cannot hold, as X86's SSE formats are for AVX.
   */
  private static boolean hadToGo(Assignment loser, DefRecord predicate, Requirement requirement) {
    return loser.isInherited()
        && requirement.excludes(predicate)
        && (ListOrigins.isRequires(loser) ? loser.inheritance().size() > 1 : loser.isConstant());
  }

  private Loss lossOf(DefRecord def, DefRecord predicate, Assignment loser) {
    if (ListOrigins.isRequires(loser)) {
      return new Loss(def, predicate, ListOrigins.of(loser), "this requirement");
    }
    for (String field : loser.fieldsRead()) {
      if (def.has(field) && subtargets.predicatesIn(def.get(field)).contains(predicate)) {
        Location set = ListOrigins.of(ListOrigins.lastOf(def, field));
        return new Loss(def, predicate, set, "this '" + field + "'");
      }
    }
    return new Loss(def, predicate, loser.location(), "this value");
  }
}
