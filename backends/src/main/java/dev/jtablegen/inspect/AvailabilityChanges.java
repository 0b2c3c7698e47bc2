package dev.jtablegen.inspect;

import dev.jtablegen.machine.subtarget.Availability;
import dev.jtablegen.machine.subtarget.AvailabilityTable;
import dev.jtablegen.machine.subtarget.AvailabilityTable.Row;
import dev.jtablegen.machine.subtarget.Requirement;
import dev.jtablegen.machine.subtarget.Subtargets;
import dev.jtablegen.model.RecordSet;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;

/**
 * How availability differs between two descriptions, for the instructions and processors of both.
 */
public final class AvailabilityChanges {
  private final AvailabilityTable before;
  private final AvailabilityTable after;
  private final Map<String, Integer> earlierPositions = new HashMap<>();
  private final Map<List<Requirement>, List<String>> known = new HashMap<>();

  private AvailabilityChanges(RecordSet before, RecordSet after) {
    this.before = new AvailabilityTable(before, new Subtargets(before));
    this.after = new AvailabilityTable(after, new Subtargets(after));
    for (int i = 0; i < this.before.processors.size(); i++) {
      earlierPositions.putIfAbsent(this.before.processors.get(i), i);
    }
  }

  /** A line for each change. */
  public static List<String> between(RecordSet before, RecordSet after) {
    return new AvailabilityChanges(before, after).lines();
  }

  private List<String> lines() {
    List<String> lines = new ArrayList<>();
    addProcessors("- processor ", before, after, lines);
    addProcessors("+ processor ", after, before, lines);
    Map<String, Row> earlierRows = new HashMap<>();
    before.rows.forEach(row -> earlierRows.put(row.name(), row));
    for (Row row : after.rows) {
      Row earlier = earlierRows.get(row.name());
      if (earlier == null) {
        continue;
      }
      for (String change :
          known.computeIfAbsent(
              List.of(earlier.requirement(), row.requirement()),
              pair -> compare(pair.get(0), pair.get(1)))) {
        lines.add(row.name() + " " + change);
      }
      if (!earlier.decoderNamespace().equals(row.decoderNamespace())) {
        lines.add(
            "%s moves from decoder namespace \"%s\" to \"%s\""
                .formatted(row.name(), earlier.decoderNamespace(), row.decoderNamespace()));
      }
    }
    return lines;
  }

  private static void addProcessors(
      String prefix, AvailabilityTable with, AvailabilityTable without, List<String> lines) {
    Set<String> names = new LinkedHashSet<>(with.processors);
    without.processors.forEach(names::remove);
    names.forEach(name -> lines.add(prefix + name));
  }

  private List<String> compare(Requirement earlier, Requirement later) {
    Map<String, StringJoiner> changes = new LinkedHashMap<>();
    for (int i = 0; i < after.processors.size(); i++) {
      Integer position = earlierPositions.get(after.processors.get(i));
      Availability now = later.availability().get(i);
      if (position != null
          && !now.isSameAs(earlier.availability().get(position), after.subtargets.prover())) {
        Availability was = earlier.availability().get(position);
        String verb = verb(was.answer(), now.answer());
        String detail = detail(was, now);
        changes
            .computeIfAbsent(verb + detail, key -> new StringJoiner(" ", verb + " ", detail))
            .add(after.processors.get(i));
      }
    }
    return changes.values().stream().map(StringJoiner::toString).toList();
  }

  private static String verb(Availability.Answer was, Availability.Answer now) {
    return switch (now) {
      case YES -> "gains";
      case NO -> "loses";
      case UNKNOWN ->
          switch (was) {
            case YES -> "may lose";
            case NO -> "may gain";
            case UNKNOWN -> "may change on";
          };
    };
  }

  private static String detail(Availability was, Availability now) {
    StringJoiner detail = new StringJoiner("; ", " (", ")").setEmptyValue("");
    if (was.answer() == Availability.Answer.UNKNOWN) {
      detail.add("depended on " + was.reason());
    }
    if (now.answer() == Availability.Answer.UNKNOWN) {
      detail.add("now depends on " + now.reason());
    }
    return detail.toString();
  }
}
