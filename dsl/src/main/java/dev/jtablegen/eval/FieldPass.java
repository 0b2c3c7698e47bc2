package dev.jtablegen.eval;

import org.jspecify.annotations.Nullable;

/** The last pass over a def, which puts the values of its fields into one another. */
final class FieldPass extends Pass {
  /** Marks a field whose value is being worked out. */
  private static final Term IN_PROGRESS = new UnsetTerm(null, "");

  private final Draft def;
  private final Term provisionalName;
  private final @Nullable Term finalName;
  private @Nullable Term[] resolved = Term.NONE;
  private @Nullable Nested inLambdas;
  private @Nullable Nested inArguments;
  private boolean metCycle;

  /** If there is a {@code finalName}, it replaces the def's provisional one. */
  FieldPass(Evaluation evaluation, Draft def, @Nullable Term finalName) {
    super(evaluation, def, Summary.FIELD, true, true);
    this.def = def;
    this.provisionalName = def.name;
    this.finalName = finalName;
  }

  @Override
  Term valueOf(FieldReference reference) {
    int slot = reference.field.slotIn(def.layout);
    if (slot < 0) {
      return reference;
    }
    Term value = def.get(slot);
    if (value.summary == 0) {
      return value instanceof UnsetTerm ? reference : value;
    }
    if (resolved.length == 0) {
      resolved = new Term[def.layout.size];
    }
    Term known = resolved[slot];
    if (IN_PROGRESS.is(known)) {
      metCycle = true;
      return reference;
    }
    return known != null ? known : resolve(slot, value);
  }

  private Term resolve(int slot, Term value) {
    resolved[slot] = IN_PROGRESS;
    Term result = visit(value);
    resolved[slot] = result;
    if (metCycle) {
      // What was worked out while this field counted as unknown does not hold outside it.
      forget();
      inLambdas = null;
      inArguments = null;
    }
    return result;
  }

  @Override
  Term valueOf(AnonymousName name) {
    return finalName != null && name.is(provisionalName) ? finalName : StringTerm.of(name.text());
  }

  @Override
  Pass forLambdaBodies() {
    if (inLambdas == null) {
      inLambdas = new Nested(true);
    }
    return inLambdas;
  }

  @Override
  Pass forClassArguments() {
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
    Term valueOf(FieldReference reference) {
      long before = seen;
      Term value = FieldPass.this.valueOf(reference);
      seen = before;
      return value;
    }

    @Override
    Term valueOf(AnonymousName name) {
      return FieldPass.this.valueOf(name);
    }

    @Override
    Pass forClassArguments() {
      return isFinal ? FieldPass.this.forClassArguments() : this;
    }
  }
}
