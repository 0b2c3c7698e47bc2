package dev.jtablegen.driver;

import dev.jtablegen.diagnostics.DiagnosticException;
import dev.jtablegen.diagnostics.Limit;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.eval.Limits;
import java.util.ArrayList;
import java.util.List;

/** The names by which every host lets users change the evaluator's {@link Limits}. */
public final class LimitFlags {
  /** In the order of {@link Limit}'s constants. */
  public static final List<String> NAMES = names();

  private LimitFlags() {}

  private static List<String> names() {
    List<String> names = new ArrayList<>();
    for (Limit limit : Limit.values()) {
      names.add(limit.flag());
    }
    return List.copyOf(names);
  }

  /**
   * Changes one limit.
   *
   * @throws DiagnosticException if there is no such limit, or the value is no positive number
   */
  public static Limits set(Limits limits, String name, String value) {
    int index = NAMES.indexOf(name);
    if (index < 0) {
      throw DriverProblem.UNKNOWN_LIMIT
          .at(Location.NOWHERE, name)
          .suggesting(name, NAMES)
          .toException();
    }
    if (!value.matches("[1-9][0-9]{0,8}")) {
      throw DriverProblem.BAD_LIMIT.at(Location.NOWHERE, name, value).toException();
    }
    return limits.with(Limit.values()[index], Integer.parseInt(value));
  }
}
