package dev.jtablegen.inspect;

import dev.jtablegen.model.AnyRecord;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.Field;
import dev.jtablegen.model.RecordSet;
import dev.jtablegen.model.TextOutput;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The records that were added, removed or changed, apart from the numbers of anonymous ones. */
public final class RecordChanges {
  /** How much of two long values is shown around where they start to differ. */
  private static final int MAX_VALUE_LENGTH = 200;

  private static final int CONTEXT = 40;

  private final Digests digests = new Digests();
  private final List<String> lines = new ArrayList<>();

  private RecordChanges() {}

  /** A line for each record, and an indented one for each field that changed. */
  public static List<String> between(RecordSet before, RecordSet after) {
    RecordChanges changes = new RecordChanges();
    changes.matchByName(before.classes(), after.classes());
    changes.matchByName(defs(before, false), defs(after, false));
    changes.matchByContents(defs(before, true), defs(after, true));
    return changes.lines;
  }

  private static List<DefRecord> defs(RecordSet records, boolean numbered) {
    return records.defsInOrder().stream()
        .filter(def -> Digests.isNumbered(def) == numbered)
        .toList();
  }

  private void matchByName(List<? extends AnyRecord> before, List<? extends AnyRecord> after) {
    Map<String, AnyRecord> unmatched = new LinkedHashMap<>();
    before.forEach(record -> unmatched.put(record.name(), record));
    for (AnyRecord record : after) {
      AnyRecord earlier = unmatched.remove(record.name());
      if (earlier == null) {
        lines.add("+ " + title(record));
      } else if (digests.ofContents(earlier) != digests.ofContents(record)) {
        describe(earlier, record);
      }
    }
    unmatched.values().forEach(record -> lines.add("- " + title(record)));
  }

  private void matchByContents(List<DefRecord> before, List<DefRecord> after) {
    List<DefRecord> added = withoutEqual(after, before);
    Set<DefRecord> removed = new LinkedHashSet<>(withoutEqual(before, after));
    Map<DefRecord, DefRecord> oldSelves = Pairing.of(List.copyOf(removed), added);
    for (DefRecord def : added) {
      DefRecord earlier = oldSelves.get(def);
      if (earlier == null) {
        lines.add("+ " + title(def));
      } else {
        removed.remove(earlier);
        describe(earlier, def);
      }
    }
    removed.forEach(def -> lines.add("- " + title(def)));
  }

  /** The defs for which there is no equal among the others. */
  private List<DefRecord> withoutEqual(List<DefRecord> defs, List<DefRecord> others) {
    Map<Long, Integer> counts = new HashMap<>();
    others.forEach(def -> counts.merge(digests.of(def), 1, Integer::sum));
    List<DefRecord> left = new ArrayList<>();
    for (DefRecord def : defs) {
      if (counts.merge(digests.of(def), -1, Integer::sum) < 0) {
        left.add(def);
      }
    }
    return left;
  }

  private static String title(AnyRecord record) {
    if (!(record instanceof DefRecord def)) {
      return "class " + record.name();
    }
    return "def "
        + def.name()
        + (Digests.isNumbered(def)
            ? Spellings.shape(def) + " at " + Spellings.place(def.location())
            : "");
  }

  private void describe(AnyRecord before, AnyRecord after) {
    lines.add("~ " + title(after));
    if (!Digests.withoutNumbers(Spellings.shape(before))
        .equals(Digests.withoutNumbers(Spellings.shape(after)))) {
      addChange("", before.name() + Spellings.shape(before), after.name() + Spellings.shape(after));
    }
    for (Field field : before.fields()) {
      if (!after.has(field.name())) {
        lines.add("    - " + declaration(field, before));
      }
    }
    for (Field field : after.fields()) {
      String name = field.name();
      if (!before.has(name)) {
        lines.add("    + " + declaration(field, after));
        continue;
      }
      Field earlier = before.fields().get(before.indexOf(name));
      if (digests.ofField(earlier) != digests.ofField(field)) {
        addChange("", declaration(earlier, before), declaration(field, after));
      } else if (digests.of(before.get(name)) != digests.of(after.get(name))) {
        addChange(name + ": ", before.get(name).toString(), after.get(name).toString());
      }
    }
  }

  private static String declaration(Field field, AnyRecord record) {
    return (field.hasFieldKeyword() ? "field " : "")
        + field.type()
        + " "
        + field.name()
        + " = "
        + Spellings.oneLine(TextOutput.abbreviate(record.get(field.name())));
  }

  private void addChange(String label, String before, String after) {
    if (Digests.withoutNumbers(before).equals(Digests.withoutNumbers(after))) {
      lines.add("    " + label + "an anonymous record changed in " + excerpt(after, 0));
      return;
    }
    int common = Arrays.mismatch(before.toCharArray(), after.toCharArray());
    int start = common + CONTEXT > MAX_VALUE_LENGTH ? common - CONTEXT : 0;
    lines.add("    " + label + excerpt(before, start) + " -> " + excerpt(after, start));
  }

  private static String excerpt(String text, int start) {
    int end = Math.min(text.length(), start + MAX_VALUE_LENGTH);
    return (start > 0 ? "..." : "")
        + Spellings.oneLine(text.substring(start, end))
        + (end < text.length() ? "..." : "");
  }
}
