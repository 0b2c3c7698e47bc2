package dev.jtablegen.generate.availability;

import static dev.jtablegen.machine.subtarget.Availability.Answer.NO;
import static dev.jtablegen.machine.subtarget.Availability.Answer.YES;

import dev.jtablegen.emit.JsonValues;
import dev.jtablegen.machine.subtarget.AvailabilityTable;
import dev.jtablegen.machine.subtarget.AvailabilityTable.Row;
import dev.jtablegen.machine.subtarget.Feature;
import dev.jtablegen.machine.subtarget.Processor;
import dev.jtablegen.machine.subtarget.Requirement;
import dev.jtablegen.model.TextOutput;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Prints availability as text or JSON. What many instructions share is spelt once. */
final class AvailabilityReport {
  private final AvailabilityTable table;
  private final TextOutput out;
  private final Map<Requirement, String> answers = new HashMap<>();

  AvailabilityReport(AvailabilityTable table, TextOutput out) {
    this.table = table;
    this.out = out;
  }

  void writeText() {
    for (Row row : table.rows) {
      out.append(row.name()).append(' ').append(row.predicates().toString());
      out.append(row.decoderNamespace().isEmpty() ? "" : " in " + row.decoderNamespace());
      out.append('\n').append(answers.computeIfAbsent(row.requirement(), this::asText));
    }
  }

  private String asText(Requirement requirement) {
    Map<String, List<String>> lines = new LinkedHashMap<>();
    lines.put("yes", table.processorsWith(requirement, YES));
    lines.put("no", table.processorsWith(requirement, NO));
    for (Map.Entry<String, String> unknown : table.unknowns(requirement).entrySet()) {
      String label = "unknown, depends on " + unknown.getValue();
      lines.computeIfAbsent(label, key -> new ArrayList<>()).add(unknown.getKey());
    }
    lines.values().removeIf(List::isEmpty);
    StringBuilder text = new StringBuilder();
    lines.forEach(
        (label, names) -> text.append("  " + label + ": " + String.join(" ", names) + "\n"));
    return text.toString();
  }

  void writeJson() {
    JsonValues json = new JsonValues(out);
    out.append("{\"target\":");
    json.string(table.target);
    out.append(",\n\"processors\":[");
    String separator = "\n";
    for (Processor processor : table.subtargets.processors()) {
      out.append(separator).append("{\"name\":");
      json.string(processor.name());
      json.member("features").strings(keys(processor.features()));
      json.member("tuneFeatures").strings(keys(processor.tuneFeatures()));
      out.append('}');
      separator = ",\n";
    }
    out.append("],\n\"instructions\":[");
    separator = "\n";
    for (Row row : table.rows) {
      out.append(separator).append("{\"name\":");
      json.string(row.name());
      json.member("decoderNamespace").string(row.decoderNamespace());
      json.member("predicates").strings(row.predicates());
      out.append(answers.computeIfAbsent(row.requirement(), this::asJsonMembers)).append('}');
      separator = ",\n";
    }
    out.append("]}\n");
  }

  private List<String> keys(BitSet features) {
    return table.subtargets.features().in(features).stream().map(Feature::toString).toList();
  }

  private String asJsonMembers(Requirement requirement) {
    return TextOutput.capture(
        text -> {
          JsonValues json = new JsonValues(text);
          json.member("yes").strings(table.processorsWith(requirement, YES));
          json.member("no").strings(table.processorsWith(requirement, NO));
          json.member("unknown").object(table.unknowns(requirement), json::string);
        });
  }
}
