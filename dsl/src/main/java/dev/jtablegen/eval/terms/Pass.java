package dev.jtablegen.eval.terms;

import dev.jtablegen.eval.Budget;
import dev.jtablegen.eval.Evaluation;
import dev.jtablegen.eval.operators.Lambda;
import dev.jtablegen.eval.records.Draft;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One substitution over terms. This class binds nothing itself, and so serves as the context in
 * which a new expression is folded. A term that is shared is substituted once in a pass.
 */
public class Pass implements Consumer<Draft> {
  public final Evaluation evaluation;

  /** The record that the terms belong to, if any. */
  public final @Nullable Draft record;

  /** Whether a record that cannot be found now never will be. */
  public final boolean isFinal;

  /** Whether a bit stays a reference when what it refers to is unset, as an operand's does. */
  final boolean keepsUnsetBits;

  /** The bits of {@link Summary} that mark a term as one that this pass may change. */
  public final long mask;

  /**
   * The summaries of all that was visited. llvm-tblgen puts off an instantiation if it met an
   * unbound variable in the arguments, even one that was then folded away.
   */
  public long seen;

  /** Even, so that a term's stamp has room to say that an unbound variable was met. */
  private int stamp;

  public Pass(Evaluation evaluation, @Nullable Draft record, long mask) {
    this(evaluation, record, mask, false, false);
  }

  public Pass(
      Evaluation evaluation,
      @Nullable Draft record,
      long mask,
      boolean isFinal,
      boolean keepsUnsetBits) {
    this.evaluation = evaluation;
    this.record = record;
    this.mask = mask | Summary.RESTLESS | (isFinal ? Summary.LOOKS_UP : 0);
    this.isFinal = isFinal;
    this.keepsUnsetBits = keepsUnsetBits;
    this.stamp = evaluation.nextStamp();
  }

  @Override
  public final void accept(Draft draft) {
    draft.apply(this);
  }

  public final Term visit(Term term) {
    if ((term.summary & mask) == 0) {
      seen |= term.summary;
      return term;
    }
    return substitute(term);
  }

  private Term substitute(Term term) {
    Term value = term.memo;
    // Half of all visits end at a name, which is cheaper to look up again than to remember.
    if (term instanceof VariableTerm variable) {
      value = valueOf(variable);
    } else if (term instanceof FieldReference reference) {
      value = valueOf(reference);
    } else if ((term.memoStamp & ~1) == stamp && value != null) {
      seen |= (term.memoStamp & 1) != 0 ? Summary.FIELD : 0;
    } else {
      Budget budget = evaluation.budget;
      budget.step();
      long outer = seen;
      seen = 0;
      value = budget.admit(term.substitute(this));
      term.memo = value;
      term.memoStamp =
          stamp | ((seen & Summary.VARIABLES & ~Summary.LAMBDA_VARIABLES) != 0 ? 1 : 0);
      seen |= outer;
    }
    seen |= value.summary;
    return value;
  }

  /** Returns the same array if no element changes. */
  public final Term[] visitAll(Term[] terms) {
    Term[] result = terms;
    for (int i = 0; i < terms.length; i++) {
      Term next = visit(terms[i]);
      if (!next.is(terms[i])) {
        result = result == terms ? Term.copy(terms, terms.length) : result;
        result[i] = next;
      }
    }
    return result;
  }

  /** Visits the body of a lambda, whose own variables do not count as unbound outside it. */
  public final Term visitBody(Term body, Lambda lambda) {
    Pass inner = forLambdaBodies();
    long outer = seen;
    inner.seen = 0;
    Term result = inner.visit(body);
    seen = outer | (inner.seen & ~lambda.ownBit());
    return result;
  }

  /** Drops the results so far, after the bindings have changed. */
  public final void forget() {
    stamp = evaluation.nextStamp();
  }

  /** Whether this pass is for the instantiations that were put off for no lasting reason. */
  public final boolean catchesUp() {
    return (mask & Summary.INSTANTIATES) != 0;
  }

  /** Whether looking a variable up can evaluate something, and so instantiate a class. */
  public boolean bindsLazily() {
    return true;
  }

  public Pass forLambdaBodies() {
    return this;
  }

  public Pass forClassArguments() {
    return this;
  }

  public Term valueOf(VariableTerm variable) {
    return variable;
  }

  public Term valueOf(FieldReference reference) {
    return reference;
  }

  public Term valueOf(AnonymousName name) {
    return name;
  }
}
