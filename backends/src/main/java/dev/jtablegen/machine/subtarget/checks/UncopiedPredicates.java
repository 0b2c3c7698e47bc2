package dev.jtablegen.machine.subtarget.checks;

import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Diagnostics;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.machine.instructions.Opcodes;
import dev.jtablegen.machine.subtarget.Availability;
import dev.jtablegen.machine.subtarget.PredicateProblem;
import dev.jtablegen.machine.subtarget.Requirement;
import dev.jtablegen.machine.subtarget.Subtargets;
import dev.jtablegen.model.Assignment;
import dev.jtablegen.model.DefRecord;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Finds encodings that take one of their predicate fields from a pseudo-instruction, and exist
 * without what another of its fields asks for.
 */
final class UncopiedPredicates {
  private final Subtargets subtargets;
  private final Map<Location, List<Loss>> losses = new LinkedHashMap<>();

  UncopiedPredicates(Subtargets subtargets) {
    this.subtargets = subtargets;
  }

  void check(DefRecord def, Requirement requirement) {
    if (!def.isSubclassOf("Instruction") || Opcodes.isPseudo(def)) {
      return;
    }
    List<String> fields = LostPredicates.fieldsOf(def);
    for (String field : fields) {

      for (Assignment.Copy copy : ListOrigins.lastOf(def, field).copies()) {
        if (Opcodes.isPseudo(copy.source())) {
          compare(def, requirement, fields, copy);
          return;
        }
      }
    }
  }

  void report(Diagnostics diagnostics) {
    for (Map.Entry<Location, List<Loss>> entry : losses.entrySet()) {
      List<DefRecord> defs = Loss.defsOf(entry.getValue());
      String lacked = Phrases.defs(Loss.predicatesOf(entry.getValue()));
      Loss first = entry.getValue().get(0);
      Diagnostic found =
          PredicateProblem.UNCOPIED_PREDICATE
              .at(entry.getKey(), Phrases.defs(defs), defs.size() == 1 ? "lacks" : "lack", lacked)
              .withNote(first.origin(), "'" + first.noun() + "' is the pseudo-instruction");
      diagnostics.report(ListOrigins.showing(first.def(), found));
    }
  }

  private void compare(
      DefRecord def, Requirement requirement, List<String> fields, Assignment.Copy copy) {
    DefRecord pseudo = copy.source();
    for (DefRecord predicate : subtargets.requirementOf(pseudo).predicates()) {
      if (existsWithout(requirement, predicate) && !wasOverridden(def, fields, predicate)) {
        losses
            .computeIfAbsent(copy.location(), key -> new ArrayList<>())
            .add(new Loss(def, predicate, pseudo.location(), pseudo.name()));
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
    return fields.stream()
        .flatMap(field -> def.historyOf(field).stream())
        .anyMatch(assignment -> subtargets.predicatesIn(assignment.value()).contains(predicate));
  }
}
