package dev.jtablegen.eval.terms;

import dev.jtablegen.eval.Evaluation;
import dev.jtablegen.eval.records.Draft;
import org.jspecify.annotations.Nullable;

/** Puts in the arguments of a class or multiclass, and the values of loop variables. */
public final class ArgumentPass extends Pass {
  private final @Nullable Frame bindings;

  public ArgumentPass(Evaluation evaluation, @Nullable Draft record, @Nullable Frame bindings) {
    super(evaluation, record, bindings == null ? 0 : bindings.mask);
    this.bindings = bindings;
  }

  @Override
  public Term valueOf(VariableTerm variable) {
    for (Frame frame = bindings; frame != null; frame = frame.outer) {
      if (frame.binder == variable.binder) {
        return frame.valueOf(variable, this);
      }
    }
    return variable;
  }
}
