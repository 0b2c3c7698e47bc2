package dev.jtablegen.generate.codec.words;

import static com.palantir.javapoet.TypeName.BOOLEAN;
import static com.palantir.javapoet.TypeName.LONG;

import dev.jtablegen.emit.java.GeneratedType;
import dev.jtablegen.emit.java.JavaText;
import dev.jtablegen.emit.java.ValueGaps;
import dev.jtablegen.machine.instructions.ImmediateValues;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Tests for {@link ValueGaps} that look up their larger sets in a table. */
public final class ValueTests {
  private static final int MAX_COMPARISONS = 8;

  private final Pool sets = new Pool();

  /** Conditions that all hold unless a variable, which is within the range, is in a gap. */
  public List<String> avoidsGaps(ImmediateValues values, String variable) {
    return ValueGaps.avoided(values, variable, some -> isAmong(some, variable));
  }

  /** The condition that it is in a gap, if there are any. */
  public Optional<String> inAGap(ImmediateValues values, String variable) {
    List<String> faults = new ArrayList<>();
    for (String wanted : avoidsGaps(values, variable)) {
      faults.add(wanted.startsWith("!") ? wanted.substring(1) : "!(" + wanted + ")");
    }
    return faults.isEmpty() ? Optional.empty() : Optional.of(String.join(" || ", faults));
  }

  /** Adds what the conditions use. */
  public void addTo(GeneratedType tables) {
    if (!sets.isEmpty()) {
      tables.table("SETS", sets.longs()).holds("Sets of immediates, each in ascending order.");
      tables
          .staticMethod(BOOLEAN, "isAmong", "start", "count")
          .takes(LONG, "value")
          .returns("${Arrays}.binarySearch(SETS, start, start + count, value) >= 0");
    }
  }

  private String isAmong(List<Long> sorted, String variable) {
    if (sorted.size() > MAX_COMPARISONS) {
      return "isAmong(" + sets.startOf(sorted) + ", " + sorted.size() + ", " + variable + ")";
    }
    List<String> comparisons = new ArrayList<>();
    for (long value : sorted) {
      comparisons.add(variable + " == " + JavaText.number(value));
    }
    // An operator that skips nothing leaves the processor no branch to guess.
    return "(" + String.join(" | ", comparisons) + ")";
  }
}
