package dev.jtablegen.eval;

import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Limit;
import dev.jtablegen.diagnostics.Location;

/** How large a description may grow before it is refused. */
@SuppressWarnings("EnumOrdinal") // As an EnumMap would, without boxing on every operator.
public final class Limits {
  public static final Limits DEFAULT = new Limits(defaults());

  private final int[] values;

  private Limits(int[] values) {
    this.values = values;
  }

  private static int[] defaults() {
    int[] values = new int[Limit.values().length];
    for (Limit limit : Limit.values()) {
      values[limit.ordinal()] = limit.byDefault();
    }
    return values;
  }

  public int get(Limit limit) {
    return values[limit.ordinal()];
  }

  /** These limits with one changed, to a value below a billion. */
  public Limits with(Limit limit, int value) {
    int[] changed = values.clone();
    changed[limit.ordinal()] = value;
    return new Limits(changed);
  }

  public void checkList(long length, String maker, Location location) {
    check(Limit.LIST_LENGTH, length, maker, location);
  }

  public void checkString(long length, String maker, Location location) {
    check(Limit.STRING_LENGTH, length, maker, location);
  }

  void checkBits(long width, Location location) {
    check(Limit.BIT_WIDTH, width, "this", location);
  }

  private void check(Limit limit, long amount, String subject, Location location) {
    if (amount > get(limit)) {
      throw passed(limit, subject, location).toException();
    }
  }

  Diagnostic passed(Limit limit, String subject, Location location) {
    return EvalProblem.SIZE_LIMIT.at(location, subject, get(limit), limit.unit(), limit.flag());
  }
}
