package dev.jtablegen.machine.subtarget.checks;

import dev.jtablegen.backend.Job;
import dev.jtablegen.diagnostics.Diagnostics;
import dev.jtablegen.machine.subtarget.PredicateDef;
import dev.jtablegen.machine.subtarget.Requirement;
import dev.jtablegen.machine.subtarget.Subtargets;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.RecordSet;

/** Runs the checks of features, processors and predicates, once however many jobs ask. */
public final class SubtargetChecks {
  /** The records must have been evaluated with their history. */
  public static void run(Job job) {
    job.shared(SubtargetChecks.class, SubtargetChecks::new);
  }

  private SubtargetChecks(Job job) {
    RecordSet records = job.records();
    Subtargets subtargets = Subtargets.of(job);
    Diagnostics diagnostics = job.diagnostics();
    new FeatureChecks(subtargets, diagnostics).run();
    Disagreements disagreements = new Disagreements(subtargets);
    for (PredicateDef predicate : subtargets.predicates()) {
      predicate
          .defect()
          .or(() -> Contradictions.within(subtargets, predicate))
          .or(() -> disagreements.of(predicate))
          .ifPresent(diagnostics::report);
    }
    Contradictions contradictions =
        new Contradictions(subtargets, records.findClass("Instruction"));
    LostPredicates lost = new LostPredicates(subtargets);
    UncopiedPredicates uncopied = new UncopiedPredicates(subtargets);
    for (DefRecord def : records.defsInOrder()) {
      if (!def.has(Subtargets.PREDICATES)) {
        continue;
      }
      Requirement requirement = subtargets.requirementOf(def);
      contradictions.check(def, requirement);
      lost.check(def, requirement);
      uncopied.check(def, requirement);
    }
    contradictions.report(diagnostics);
    lost.report(diagnostics);
    uncopied.report(diagnostics);
  }

  /** Reports the errors that would make a name in a feature string ambiguous. */
  public static void names(Job job) {
    new FeatureChecks(Subtargets.of(job), job.diagnostics()).checkNames();
  }
}
