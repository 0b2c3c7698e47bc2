package dev.jtablegen.eval;

import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Limit;
import dev.jtablegen.diagnostics.Location;
import java.util.HashMap;
import java.util.Map;

/** How large a description may grow before it is refused. */
public final class Limits {
  public static final Limits DEFAULT = new Limits(Map.of());

  private final Map<Limit, Integer> changed;

  private Limits(Map<Limit, Integer> changed) {
    this.changed = changed;
  }

  public int get(Limit limit) {
    Integer value = changed.isEmpty() ? null : changed.get(limit);
    return value == null ? limit.byDefault() : value;
  }

  /** These limits with one changed, to a value below a billion. */
  public Limits with(Limit limit, int value) {
    Map<Limit, Integer> more = new HashMap<>(changed);
    more.put(limit, value);
    return new Limits(more);
  }

  void checkList(long length, String maker, Location location) {
    check(Limit.LIST_LENGTH, length, maker, location);
  }

  void checkString(long length, String maker, Location location) {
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
