package dev.jtablegen.eval.terms;

import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.DiagnosticException;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.eval.EvalProblem;
import dev.jtablegen.eval.operators.Cast;
import dev.jtablegen.model.TextOutput;
import dev.jtablegen.model.Type;
import dev.jtablegen.model.Value;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * A value, or a typed expression that waits for its variables. Terms are immutable and shared; a
 * pass that changes nothing beneath a term returns that same object, which {@link #is} tests.
 */
public abstract class Term implements Value {
  public static final Term[] NONE = {};

  public final TermType type;

  /** See {@link Summary}. */
  public final long summary;

  /** Its parts and characters if it were written out, so counting a shared part at each use. */
  public final int weight;

  /** The pass that last changed this term, and what it made of it; both belong to {@link Pass}. */
  int memoStamp;

  @Nullable Term memo;

  protected Term(TermType type, long summary) {
    this(type, summary, 1);
  }

  protected Term(TermType type, long summary, long weight) {
    this.type = type;
    this.summary = summary;
    this.weight = (int) Math.min(weight, Integer.MAX_VALUE);
  }

  public static long weightOf(Term[] terms) {
    long weight = 1;
    for (Term term : terms) {
      weight += term.weight;
    }
    return weight;
  }

  /**
   * Copies terms to the start of a new array. {@code clone} and {@code Arrays.copyOf} call into the
   * JVM until the optimising compiler has run, which is later than most evaluations end.
   */
  public static Term[] copy(Term[] terms, int from, int count, int capacity) {
    Term[] copy = new Term[capacity];
    System.arraycopy(terms, from, copy, 0, count);
    return copy;
  }

  public static Term[] copy(Term[] terms, int count) {
    return copy(terms, 0, count, count);
  }

  /** Replaces the variables that the pass binds, and folds what that makes known. */
  public Term substitute(Pass pass) {
    return this;
  }

  /** The terms directly beneath this one. */
  public List<Term> parts() {
    return List.of();
  }

  @SuppressWarnings("ReferenceEquality")
  public final boolean is(@Nullable Term other) {
    return this == other;
  }

  public final boolean isResolved() {
    return (summary & Summary.UNRESOLVED) == 0;
  }

  public final boolean hasFailed() {
    return (summary & Summary.FAILED) != 0;
  }

  /** Whether this is a bit, an int, or bits that are all known. */
  public boolean isNumber() {
    return false;
  }

  /** The value of a term that {@link #isNumber}. */
  public long number() {
    throw new IllegalStateException("not a number");
  }

  /** Whether a term that {@link #isNumber} is not zero. */
  public boolean isTrue() {
    return number() != 0;
  }

  public Term bit(int index) {
    return type.kind == Type.Kind.BIT ? this : new BitOfTerm(this, index);
  }

  /** This term as one of {@code target}, if that needs no later check; otherwise null. */
  public @Nullable Term convertTo(TermType target) {
    if (type.isA(target)) {
      return this;
    }
    boolean widens =
        type.kind == Type.Kind.BIT && target.kind == Type.Kind.BITS && target.width == 1;
    return widens ? BitsTerm.of(new Term[] {this}) : null;
  }

  /** Converts now, or else wraps this in a cast that may succeed later; null if none can. */
  public final @Nullable Term castTo(TermType target, Location location) {
    if (type.isA(target)) {
      return this;
    }
    Term converted = convertTo(target);
    if (converted == null && type.convertsTo(target)) {
      return new Cast(target, location).unfolded(this);
    }
    return converted;
  }

  /**
   * Says why this term did not become a usable value.
   *
   * @param near the innermost construct around it, for terms that have no location
   */
  public Diagnostic explain(Location near) {
    Term culprit = culprit(parts());
    return culprit == null ? EvalProblem.UNRESOLVED.at(near, brief()) : culprit.explain(near);
  }

  /** Throws if this is {@code ?}. */
  public final void requireSet(Location at) {
    if (this instanceof UnsetTerm) {
      throw explain(at).toException();
    }
  }

  /** The error for using this term in a role that it does not suit. */
  public final DiagnosticException mismatch(Location at, String role, String wanted) {
    return type.kind == Type.Kind.UNSET
        ? explain(at).toException()
        : EvalProblem.TYPE_MISMATCH.failure(at, role, wanted, brief(), type);
  }

  public final DiagnosticException mismatch(Location at, String role, TermType wanted) {
    return mismatch(at, role, "of type " + wanted);
  }

  /** The first of the terms that failed, or else is unresolved, or else is unset. */
  public static @Nullable Term culprit(List<Term> terms) {
    return terms.stream()
        .filter(Term::hasFailed)
        .findFirst()
        .or(() -> terms.stream().filter(term -> !term.isResolved()).findFirst())
        .or(() -> terms.stream().filter(term -> term instanceof UnsetTerm).findFirst())
        .orElse(null);
  }

  /** The spelling of this term, cut short for a message. */
  public final String brief() {
    return TextOutput.abbreviate(this);
  }

  @Override
  public final TermType type() {
    return type;
  }

  @Override
  public final OptionalLong toLong() {
    return fitsLong() ? OptionalLong.of(number()) : OptionalLong.empty();
  }

  public boolean fitsLong() {
    return isNumber();
  }

  /** Expressions are equal if they are spelt the same; values override this with faster tests. */
  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof Term that
            && !that.isResolved()
            && type.equals(that.type)
            && toString().equals(that.toString()));
  }

  @Override
  public int hashCode() {
    return type.hashCode();
  }

  @Override
  public final String toString() {
    return TextOutput.capture(this::printTo);
  }
}
