package dev.jtablegen.emit.java;

import dev.jtablegen.machine.instructions.ImmediateValues;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Spells the tests for the gaps in the range of an immediate. */
public final class ValueGaps {
  private ValueGaps() {}

  /**
   * Conditions that all hold unless a variable, which is within the range, is in a gap.
   *
   * @param isAmong spells that the variable is one of some numbers, which are distinct, ascending
   *     and at least one
   */
  public static List<String> avoided(
      ImmediateValues values, String variable, Function<List<Long>, String> isAmong) {
    List<String> conditions = new ArrayList<>();
    if (!values.excluded().isEmpty()) {
      conditions.add("!" + isAmong.apply(values.excluded().stream().distinct().sorted().toList()));
    }
    List<Long> named =
        values.names().stream().map(ImmediateValues.Name::value).distinct().sorted().toList();
    if (values.spelling() == ImmediateValues.Spelling.NAME) {
      conditions.add(named.isEmpty() ? "false" : isAmong.apply(named));
    } else if (values.spelling() == ImmediateValues.Spelling.FLAGS) {
      long flags = named.stream().reduce(0L, (a, b) -> a | b);
      conditions.add("(" + variable + " & ~" + JavaText.number(flags) + ") == 0");
    }
    return conditions;
  }
}
