package dev.jtablegen.machine.subtarget.checks;

import dev.jtablegen.diagnostics.Diagnostics;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.machine.instructions.Opcodes;
import dev.jtablegen.machine.subtarget.Availability;
import dev.jtablegen.machine.subtarget.PredicateProblem;
import dev.jtablegen.machine.subtarget.Requirement;
import dev.jtablegen.machine.subtarget.Subtargets;
import dev.jtablegen.model.Assignment;
import dev.jtablegen.model.DefRecord;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Finds encodings that take one of their predicate fields from a pseudo-instruction, and exist
 * without what another of its fields asks for.
 */
final class UncopiedPredicates {
  /** What one place that copies leaves out, and the first pseudo-instruction that shows it. */
  private record Loss(DefRecord pseudo, Set<DefRecord> defs, Set<DefRecord> predicates) {}

  private final Subtargets subtargets;
  private final Map<Location, Loss> losses = new LinkedHashMap<>();

  UncopiedPredicates(Subtargets subtargets) {
    this.subtargets = subtargets;
  }

  void check(DefRecord def, Requirement requirement) {
    if (!def.isSubclassOf("Instruction") || Opcodes.isPseudo(def)) {
      return;
    }
    List<String> fields = LostPredicates.fieldsOf(def);
    for (String field : fields) {
      List<Assignment> history = def.historyOf(field);
      for (Assignment.Copy copy : history.get(history.size() - 1).copies()) {
        if (Opcodes.isPseudo(copy.source())) {
          compare(def, requirement, fields, copy);
          return;
        }
      }
    }
  }

  void report(Diagnostics diagnostics) {
    losses.forEach(
        (place, loss) ->
            diagnostics.report(
                Places.showing(
                    loss.defs().iterator().next(),
                    PredicateProblem.UNCOPIED_PREDICATE
                        .at(
                            place,
                            Phrases.defs(loss.defs()),
                            loss.defs().size() == 1 ? "lacks" : "lack",
                            Phrases.defs(loss.predicates()))
                        .withNote(
                            loss.pseudo().location(),
                            "'" + loss.pseudo().name() + "' is the pseudo-instruction"))));
  }

  private void compare(
      DefRecord def, Requirement requirement, List<String> fields, Assignment.Copy copy) {
    for (DefRecord predicate : subtargets.requirementOf(copy.source()).predicates()) {
      if (existsWithout(requirement, predicate) && !wasOverridden(def, fields, predicate)) {
        Loss loss =
            losses.computeIfAbsent(
                copy.location(),
                place -> new Loss(copy.source(), new LinkedHashSet<>(), new LinkedHashSet<>()));
        loss.defs().add(def);
        loss.predicates().add(predicate);
      }
    }
  }

  /**
   * Only an assembler predicate matters to an encoding, and one that the encoding contradicts is
   * meant to go. If there are processors, one of them must show the difference.
   */
  private boolean existsWithout(Requirement requirement, DefRecord predicate) {
    if (subtargets.predicate(predicate).assemblerCondition().isEmpty()
        || requirement.implies(predicate)
        || requirement.excludes(predicate)) {
      return false;
    }
    List<Availability> encoding = requirement.availability();
    List<Availability> wanted = subtargets.requirement(List.of(predicate)).availability();
    for (int i = 0; i < encoding.size(); i++) {
      if (encoding.get(i).answer() != Availability.Answer.NO
          && wanted.get(i).answer() == Availability.Answer.NO) {
        return true;
      }
    }
    return encoding.isEmpty();
  }

  /** A predicate that the def once had is for {@link LostPredicates} to judge. */
  private boolean wasOverridden(DefRecord def, List<String> fields, DefRecord predicate) {
    for (String field : fields) {
      for (Assignment assignment : def.historyOf(field)) {
        if (subtargets.predicatesIn(assignment.value()).contains(predicate)) {
          return true;
        }
      }
    }
    return false;
  }
}
