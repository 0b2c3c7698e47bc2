package dev.jtablegen.machine.subtarget;

import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.DiagnosticException;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.Value;
import java.util.Optional;

/**
 * A {@code Predicate} as it is written. {@link Subtargets#meaningOf} says when it holds.
 *
 * @param condition the condition string, over terms alone
 * @param assemblerCondition the assembler predicate, over features alone, if it has a sound one
 * @param defect why the assembler predicate is malformed
 */
public record PredicateDef(
    DefRecord def,
    Formula condition,
    Optional<Formula> assemblerCondition,
    Optional<Diagnostic> defect) {
  static PredicateDef read(DefRecord def, Features features) {
    Formula condition =
        def.has("CondString") && def.get("CondString") instanceof Value.Text text
            ? ConditionParser.parse(text.text())
            : Formula.term(def.name());
    try {
      return new PredicateDef(
          def, condition, AssemblerCondition.read(def, features), Optional.empty());
    } catch (DiagnosticException e) {
      return new PredicateDef(def, condition, Optional.empty(), Optional.of(e.diagnostic()));
    }
  }
}
