package dev.jtablegen.eval;

import dev.jtablegen.diagnostics.Limit;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.eval.terms.Term;

/** Ends an evaluation that runs away: in its work, its records or the size of one value. */
public final class Budget {

  private static final int CHARACTERS_PER_STEP = 16;

  private final Limits limits;
  private final int maxWeight;
  private long stepsLeft;
  private boolean isSpent;
  private int records;

  Budget(Limits limits) {
    this.limits = limits;
    this.maxWeight = limits.get(Limit.VALUE_SIZE);
    this.stepsLeft = limits.get(Limit.STEPS);
  }

  /** Counts a pass, or one term's substitution. */
  public void step() {
    if (--stepsLeft < 0) {
      throw exhausted(Limit.STEPS, Location.NOWHERE);
    }
  }

  /** Counts the work of an operator that goes through so many elements. */
  public void spendOnElements(long count) {
    stepsLeft -= count;
  }

  public void spendOnCharacters(long count) {
    stepsLeft -= count / CHARACTERS_PER_STEP;
  }

  /** Whether the steps or the records have run out, so that nothing more can be evaluated. */
  public boolean isSpent() {
    return isSpent;
  }

  private Overrun exhausted(Limit limit, Location location) {
    boolean isFirst = !isSpent;
    isSpent = true;
    return new Overrun(
        isFirst
            ? limits.passed(limit, "the description", location)
            : EvalProblem.CONSEQUENCE.at(location));
  }

  /** Refuses a term that sharing keeps small in memory, but that nothing could print or walk. */
  public Term admit(Term term) {
    if (term.weight > maxWeight) {
      throw tooLarge();
    }
    return term;
  }

  private Overrun tooLarge() {
    return new Overrun(limits.passed(Limit.VALUE_SIZE, "a value", Location.NOWHERE));
  }

  /** Counts a record, and returns its serial number. */
  public int nextRecord(Location location) {
    if (++records > limits.get(Limit.RECORDS)) {
      throw exhausted(Limit.RECORDS, location);
    }
    return records;
  }
}
