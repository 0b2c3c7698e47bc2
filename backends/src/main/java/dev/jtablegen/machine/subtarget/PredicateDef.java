package dev.jtablegen.machine.subtarget;

import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.DiagnosticException;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.Value;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A {@code Predicate} as it is written. {@link Subtargets#meaningOf} says when it holds. */
public final class PredicateDef {
  private final DefRecord def;
  private final Formula condition;
  private Optional<Formula> assemblerCondition = Optional.empty();
  private @Nullable Diagnostic defect;

  PredicateDef(DefRecord def, Features features) {
    this.def = def;
    this.condition =
        def.has("CondString") && def.get("CondString") instanceof Value.Text text
            ? ConditionParser.parse(text.text())
            : Formula.term(def.name());
    try {
      assemblerCondition = AssemblerCondition.read(def, features);
    } catch (DiagnosticException e) {
      defect = e.diagnostic();
    }
  }

  public DefRecord def() {
    return def;
  }

  /** The condition string, over terms alone. */
  public Formula condition() {
    return condition;
  }

  /** The assembler predicate, over features alone, if there is one and it is well formed. */
  public Optional<Formula> assemblerCondition() {
    return assemblerCondition;
  }

  /** Why the assembler predicate is malformed. */
  public Optional<Diagnostic> defect() {
    return Optional.ofNullable(defect);
  }
}
