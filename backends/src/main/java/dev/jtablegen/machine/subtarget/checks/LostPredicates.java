package dev.jtablegen.machine.subtarget.checks;

import dev.jtablegen.diagnostics.Diagnostics;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.machine.subtarget.Requirement;
import dev.jtablegen.machine.subtarget.Subtargets;
import dev.jtablegen.model.Assignment;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Finds predicates that were written for a def, and that something overrode without a word. */
final class LostPredicates {
  private final Subtargets subtargets;

  /** Each place that overrides, with what it makes defs lose. */
  private final Map<Location, Overriding> overridings = new LinkedHashMap<>();

  LostPredicates(Subtargets subtargets) {
    this.subtargets = subtargets;
  }

  void check(DefRecord def, Requirement requirement) {
    for (String field : fieldsOf(def)) {
      check(def, requirement, field, def.historyOf(field));
    }
  }

  /** {@code Predicates}, and the fields from which its last value is computed. */
  static List<String> fieldsOf(DefRecord def) {
    List<Assignment> history = def.historyOf(Subtargets.PREDICATES);
    List<String> fields = new ArrayList<>(List.of(Subtargets.PREDICATES));
    for (String field : history.get(history.size() - 1).fieldsRead()) {
      if (holdsPredicates(def, field)) {
        fields.add(field);
      }
    }
    return fields;
  }

  void report(Diagnostics diagnostics) {
    overridings.values().forEach(overriding -> diagnostics.report(overriding.describe()));
  }

  private static boolean holdsPredicates(DefRecord def, String field) {
    int index = def.indexOf(field);
    return index >= 0
        && (def.valueAt(index) instanceof DefRecord || def.valueAt(index) instanceof Value.ListOf);
  }

  private void check(
      DefRecord def, Requirement requirement, String field, List<Assignment> history) {
    Assignment winner = history.get(history.size() - 1);
    for (int i = 0; i < history.size() - 1; i++) {
      Assignment loser = history.get(i);
      if (isDefault(field, loser, history.get(i + 1))) {
        continue;
      }
      for (DefRecord predicate : subtargets.predicatesIn(loser.value())) {
        if (!requirement.implies(predicate) && !hadToGo(loser, predicate, requirement)) {
          Overriding overriding =
              overridings.computeIfAbsent(
                  ListOrigins.of(winner), place -> new Overriding(place, field));
          overriding.add(
              def,
              predicate,
              sourceOf(def, loser, predicate),
              ListOrigins.isScope(loser) || ListOrigins.isScope(winner));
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

  private Loss sourceOf(DefRecord def, Assignment loser, DefRecord predicate) {
    if (ListOrigins.isRequires(loser)) {
      return new Loss(ListOrigins.of(loser), "this requirement");
    }
    for (String field : loser.fieldsRead()) {
      if (def.has(field) && subtargets.predicatesIn(def.get(field)).contains(predicate)) {
        List<Assignment> history = def.historyOf(field);
        return new Loss(ListOrigins.of(history.get(history.size() - 1)), "this '" + field + "'");
      }
    }
    return new Loss(loser.location(), "this value");
  }
}
