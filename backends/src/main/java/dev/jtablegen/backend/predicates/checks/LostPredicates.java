package dev.jtablegen.backend.predicates.checks;

import dev.jtablegen.backend.predicates.model.Requirement;
import dev.jtablegen.backend.predicates.model.Subtargets;
import dev.jtablegen.diagnostics.Diagnostics;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.model.Assignment;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.Type;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Finds predicates that were written for a def, and that something overrode without a word. */
final class LostPredicates {
  private static final String REQUIRES = "Requires";

  private final Subtargets subtargets;

  /** Each place that overrides, with what it makes defs lose. */
  private final Map<Location, Overriding> overridings = new LinkedHashMap<>();

  LostPredicates(Subtargets subtargets) {
    this.subtargets = subtargets;
  }

  /** Looks at {@code Predicates}, and at the fields from which its last value is computed. */
  void check(DefRecord def, Requirement requirement) {
    List<Assignment> history = def.historyOf(Subtargets.PREDICATES);
    check(def, requirement, Subtargets.PREDICATES, history);
    for (String field : history.get(history.size() - 1).fieldsRead()) {
      if (holdsPredicates(def, field)) {
        check(def, requirement, field, def.historyOf(field));
      }
    }
  }

  void report(Diagnostics diagnostics) {
    for (Overriding overriding : overridings.values()) {
      diagnostics.report(overriding.describe());
    }
  }

  private static boolean holdsPredicates(DefRecord def, String field) {
    int index = def.indexOf(field);
    if (index < 0) {
      return false;
    }
    Type type = def.fields().get(index).type();
    Type element = type.kind() == Type.Kind.LIST ? type.element() : type;
    return element.kind() == Type.Kind.RECORD;
  }

  private void check(
      DefRecord def, Requirement requirement, String field, List<Assignment> history) {
    Assignment winner = history.get(history.size() - 1);
    for (int i = 0; i < history.size() - 1; i++) {
      Assignment loser = history.get(i);
      if (isDefault(loser, history.get(i + 1))) {
        continue;
      }
      for (DefRecord predicate : subtargets.predicatesIn(loser.value())) {
        if (!requirement.implies(predicate)) {
          Location place = placeOfWinner(winner);
          overridings
              .computeIfAbsent(place, key -> new Overriding(key, field))
              .add(def, predicate, placeOfLoser(def, loser, predicate));
        }
      }
    }
  }

  /** Whether a value is there to be replaced in the way that {@code next} replaces it. */
  private static boolean isDefault(Assignment value, Assignment next) {
    if (value.isConstant() && value.kind() == Assignment.Kind.DECLARATION) {
      return true;
    }
    List<Assignment.Inheritance> classes = value.inheritance();
    if (classes.isEmpty()) {
      // The inner of two lets is meant to win. One around a defm wins though it is the outer.
      return value.laterInstantiations().size() == next.laterInstantiations().size();
    }
    return value.isConstant();
  }

  /** Where the user would change what overrides. A class's declaration is not that place. */
  private static Location placeOfWinner(Assignment winner) {
    List<Assignment.Inheritance> classes = winner.inheritance();
    if (classes.isEmpty() || winner.kind() != Assignment.Kind.DECLARATION) {
      return winner.location();
    }
    return classes
        .get(classes.get(0).parent().name().equals(REQUIRES) ? 0 : classes.size() - 1)
        .location();
  }

  private Overriding.Source placeOfLoser(DefRecord def, Assignment loser, DefRecord predicate) {
    List<Assignment.Inheritance> classes = loser.inheritance();
    if (!classes.isEmpty() && classes.get(0).parent().name().equals(REQUIRES)) {
      return new Overriding.Source(classes.get(0).location(), "this Requires");
    }
    for (String field : loser.fieldsRead()) {
      if (def.has(field) && subtargets.predicatesIn(def.get(field)).contains(predicate)) {
        return new Overriding.Source(def.locationOf(field), "this '" + field + "'");
      }
    }
    return new Overriding.Source(loser.location(), "this value");
  }
}
