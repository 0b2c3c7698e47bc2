package dev.jtablegen.driver;

import dev.jtablegen.diagnostics.DiagnosticException;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.eval.Limits;
import java.util.List;

/** The names by which every host lets users change the evaluator's {@link Limits}. */
public final class LimitFlags {
  /** In the order of the components of {@link Limits}. */
  public static final List<String> NAMES =
      List.of(
          "max-recursion-depth",
          "max-list-length",
          "max-string-length",
          "max-bit-width",
          "max-records");

  private LimitFlags() {}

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
    int[] values = {
      limits.recursionDepth(),
      limits.listLength(),
      limits.stringLength(),
      limits.bitWidth(),
      limits.records()
    };
    values[index] = Integer.parseInt(value);
    return new Limits(values[0], values[1], values[2], values[3], values[4]);
  }
}
