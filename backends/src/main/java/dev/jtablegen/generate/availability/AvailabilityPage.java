package dev.jtablegen.generate.availability;

import dev.jtablegen.emit.JsonValues;
import dev.jtablegen.emit.Resources;
import dev.jtablegen.machine.subtarget.Availability;
import dev.jtablegen.machine.subtarget.AvailabilityTable;
import dev.jtablegen.machine.subtarget.AvailabilityTable.Row;
import dev.jtablegen.machine.subtarget.Requirement;
import dev.jtablegen.model.TextOutput;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One HTML file: a fixed page, and then a call that hands it the table. */
final class AvailabilityPage {
  private AvailabilityPage() {}

  static void write(AvailabilityTable table, TextOutput out) {
    out.append(Resources.text(AvailabilityPage.class, "page.html"));
    // No string of the user's may end the script, or open a comment in it.
    String data = TextOutput.capture(text -> writeData(table, text)).replace("<", "\\u003c");
    out.append("<script>show(").append(data).append(");</script>\n");
  }

  /**
   * Instructions with the same predicates and namespace form a group, which holds their answers.
   */
  private static void writeData(AvailabilityTable table, TextOutput out) {
    JsonValues json = new JsonValues(out);
    Map<List<Object>, Integer> numbers = new HashMap<>();
    List<Integer> groupOfRow = new ArrayList<>();
    out.append("{\"groups\":[");
    for (Row row : table.rows) {
      int next = numbers.size();
      int group =
          numbers.computeIfAbsent(List.of(row.requirement(), row.decoderNamespace()), key -> next);
      groupOfRow.add(group);
      if (group == next) {
        out.append(group == 0 ? "\n" : ",\n").append("{\"namespace\":");
        json.string(row.decoderNamespace());
        json.member("predicates").strings(row.predicates());
        writeAnswers(row.requirement(), json);
        out.append('}');
      }
    }
    out.append("],\n\"groupOf\":").append(groupOfRow.toString().replace(" ", ""));
    json.member("names").strings(table.rows.stream().map(Row::name).toList());
    json.member("processors").strings(table.processors);
    json.member("target").string(table.target);
    out.append('}');
  }

  /** A character for each processor: y, n, or from U+0100 on the number of a reason. */
  private static void writeAnswers(Requirement requirement, JsonValues json) {
    Map<String, Integer> reasons = new LinkedHashMap<>();
    StringBuilder answers = new StringBuilder();
    for (Availability availability : requirement.availability()) {
      int next = reasons.size();
      answers.append(
          switch (availability.answer()) {
            case YES -> 'y';
            case NO -> 'n';
            case UNKNOWN ->
                (char) (0x100 + reasons.computeIfAbsent(availability.reason(), key -> next));
          });
    }
    json.member("answers").string(answers.toString());
    json.member("reasons").strings(List.copyOf(reasons.keySet()));
  }
}
