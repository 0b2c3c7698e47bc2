package dev.jtablegen.driver;

import dev.jtablegen.diagnostics.DiagnosticException;
import dev.jtablegen.diagnostics.Limit;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.eval.Limits;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** The names by which every host lets users change the evaluator's {@link Limits}. */
public final class LimitFlags {
  private static final Map<String, Limit> BY_NAME = byName();

  public static final Set<String> NAMES = BY_NAME.keySet();

  private LimitFlags() {}

  private static Map<String, Limit> byName() {
    Map<String, Limit> limits = new HashMap<>();
    for (Limit limit : Limit.values()) {
      limits.put(limit.flag(), limit);
    }
    return Map.copyOf(limits);
  }

  /**
   * Changes one limit.
   *
   * @throws DiagnosticException if there is no such limit, or the value is no positive number
   */
  public static Limits set(Limits limits, String name, String value) {
    Limit limit = BY_NAME.get(name);
    if (limit == null) {
      throw DriverProblem.UNKNOWN_LIMIT
          .at(Location.NOWHERE, name)
          .suggesting(name, NAMES)
          .toException();
    }
    if (!isCount(value)) {
      throw DriverProblem.BAD_LIMIT.refuse(name, value);
    }
    return limits.with(limit, Integer.parseInt(value));
  }

  /** Whether it is a whole number from 1 to 999,999,999, as a limit or a timeout must be. */
  public static boolean isCount(String value) {
    return value.matches("[1-9][0-9]{0,8}");
  }
}
