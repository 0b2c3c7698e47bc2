package dev.jtablegen.eval.records;

import dev.jtablegen.eval.Evaluation;
import dev.jtablegen.eval.terms.AnonymousName;
import dev.jtablegen.eval.terms.FieldReference;
import dev.jtablegen.eval.terms.Pass;
import dev.jtablegen.eval.terms.StringTerm;
import dev.jtablegen.eval.terms.Summary;
import dev.jtablegen.eval.terms.Term;
import dev.jtablegen.eval.terms.UnsetTerm;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The last pass over a def, which puts the values of its fields into one another.
 *
 * <p>Fields may refer to one another in any order, so each is worked out when it is first read. A
 * reference stays as it is if its field is unset, or is itself being worked out.
 */
public final class FieldPass extends Pass {

  private final Draft def;
  private final Term provisionalName;

  private @Nullable Nested inLambdas;
  private @Nullable Nested inArguments;

  /** Once a field has referred to itself: the values by slot, which depend on who asked first. */
  private @Nullable Map<Integer, Term> afterCycle;

  /** Takes the name that the fields were built with, which the def may since have lost. */
  FieldPass(Evaluation evaluation, Draft def, Term provisionalName) {
    super(evaluation, def, Summary.FIELD, true, true);
    this.def = def;
    this.provisionalName = provisionalName;
  }

  /** Makes the pass. An anonymous def whose name is taken, as by an earlier copy, is renamed. */
  public static void run(Draft def, Evaluation evaluation) {
    Term provisionalName = def.name;
    while (evaluation.records.anonymous.isTaken(def.serial())) {
      def.name = evaluation.nextAnonymousName();
    }
    def.apply(new FieldPass(evaluation, def, provisionalName));
  }

  @Override
  public Term valueOf(FieldReference reference) {
    int slot = reference.field.slotIn(def.layout);
    if (slot < 0) {
      return reference;
    }
    Term value = def.get(slot);
    if (value.summary == 0) {
      return value instanceof UnsetTerm ? reference : value;
    }
    if (def.layout.field(slot).inProgress != this) {
      return resolve(slot, value);
    }
    afterCycle = afterCycle == null ? new HashMap<>() : afterCycle;
    return reference;
  }

  private Term resolve(int slot, Term value) {
    Term result = afterCycle == null ? null : afterCycle.get(slot);
    if (result != null) {
      return result;
    }
    FieldDef field = def.layout.field(slot);
    FieldPass outer = field.inProgress;
    field.inProgress = this;
    try {
      result = visit(value);
    } finally {
      field.inProgress = outer;
    }
    if (afterCycle != null) {
      afterCycle.put(slot, result);
      // What was worked out while this field counted as unknown does not hold outside it.
      forget();
      inLambdas = null;
      inArguments = null;
    }
    return result;
  }

  @Override
  public Term valueOf(AnonymousName name) {
    boolean isOwn = name.is(provisionalName) && def.serial() >= 0;
    return StringTerm.of(AnonymousName.spell(isOwn ? def.serial() : name.serial));
  }

  @Override
  public Pass forLambdaBodies() {
    if (inLambdas == null) {
      inLambdas = new Nested(true);
    }
    return inLambdas;
  }

  @Override
  public Pass forClassArguments() {
    if (inArguments == null) {
      inArguments = new Nested(false);
    }
    return inArguments;
  }

  /** The same values, where unset bits are not kept and a failed look-up may not be final. */
  private final class Nested extends Pass {
    Nested(boolean isFinal) {
      super(FieldPass.this.evaluation, def, Summary.FIELD, isFinal, false);
    }

    @Override
    public Term valueOf(FieldReference reference) {
      long before = seen;
      Term value = FieldPass.this.valueOf(reference);
      seen = before;
      return value;
    }

    @Override
    public Term valueOf(AnonymousName name) {
      return FieldPass.this.valueOf(name);
    }

    @Override
    public Pass forClassArguments() {
      return isFinal ? FieldPass.this.forClassArguments() : this;
    }
  }
}
