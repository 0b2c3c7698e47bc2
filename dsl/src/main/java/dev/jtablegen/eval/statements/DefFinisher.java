package dev.jtablegen.eval.statements;

import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.eval.EvalProblem;
import dev.jtablegen.eval.Evaluation;
import dev.jtablegen.eval.records.Assertion;
import dev.jtablegen.eval.records.DefTerm;
import dev.jtablegen.eval.records.Draft;
import dev.jtablegen.eval.records.FieldPass;
import dev.jtablegen.eval.terms.BitOfTerm;
import dev.jtablegen.eval.terms.BitsTerm;
import dev.jtablegen.eval.terms.FieldReference;
import dev.jtablegen.eval.terms.Term;
import dev.jtablegen.eval.terms.TermType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Takes a def through its last pass, checks it, and adds it to the records and open defsets. */
final class DefFinisher {
  /** A defset whose body is being evaluated. */
  record Defset(Location location, TermType type, List<DefTerm> members) {}

  final List<Defset> defsets = new ArrayList<>();
  private final Evaluation evaluation;
  private final Consumer<Draft> completion = this::complete;

  DefFinisher(Evaluation evaluation) {
    this.evaluation = evaluation;
  }

  void finish(Draft def) {
    if (!evaluation.reporter.attempt(def, completion)) {
      evaluation.unknownNames.lose(def.displayName());
    }
  }

  private void requireNewName(Draft draft) {
    String name = draft.nameText();
    if (name == null) {
      throw draft.name.explain(draft.location).toException();
    }
    DefTerm earlier = evaluation.records.def(name);
    if (earlier != null) {
      throw earlier
          .trace(
              EvalProblem.DUPLICATE_DEF
                  .at(draft.location, name)
                  .withNote(earlier.location(), "it was first defined here"))
          .toException();
    }
  }

  private void complete(Draft draft) {
    FieldPass.run(draft, evaluation);
    if (draft.kind != Draft.Kind.ANONYMOUS_DEF) {
      requireNewName(draft);
    }
    requireResolved(draft);
    for (Assertion check : draft.checks) {
      Diagnostic broken = check.perform(evaluation.reporter);
      if (broken != null) {
        evaluation.reporter.report(broken);
      }
    }
    draft.seal();
    DefTerm def = draft.asDef();
    for (int i = 0; i < defsets.size(); i++) {
      Defset set = defsets.get(i);
      if (def.type.isA(set.type.element())) {
        set.members.add(def);
      } else {
        evaluation.reporter.report(
            def.mismatch(draft.location, "a def in a defset", set.type.element())
                .diagnostic()
                .withNote(set.location, "the defset is declared here"));
      }
    }
    evaluation.add(def);
  }

  private void requireResolved(Draft def) {
    if (countStuck(def, false) > 0) {
      def.apply(evaluation.catchUp(def));
      if (countStuck(def, true) > 0) {
        throw EvalProblem.CONSEQUENCE.failure(def.location);
      }
    }
  }

  private int countStuck(Draft def, boolean reports) {
    int stuck = 0;
    for (int slot : def.openSlots()) {
      Term value = def.get(slot);
      if (!value.isResolved() && (value.hasFailed() || !def.layout.field(slot).hasFieldKeyword())) {
        Term culprit = value instanceof BitsTerm bits ? firstStuckBit(bits) : value;
        stuck += culprit == null ? 0 : 1;
        if (culprit != null && reports) {
          evaluation.reporter.report(def.explain(slot, culprit));
        }
      }
    }
    return stuck;
  }

  /** A bit may go on referring to a field, as an encoding does to its operands. */
  private static @Nullable Term firstStuckBit(BitsTerm bits) {
    for (int i = 0; i < bits.type.width; i++) {
      Term bit = bits.bit(i);
      if (!bit.isResolved() && !(BitOfTerm.sourceOf(bit) instanceof FieldReference)) {
        return bit;
      }
    }
    return null;
  }
}
