package dev.jtablegen.generate.records;

import dev.jtablegen.emit.JsonValues;
import dev.jtablegen.model.ClassRecord;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.Field;
import dev.jtablegen.model.RecordSet;
import dev.jtablegen.model.TextOutput;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Streams a record set in version 1 of LLVM's JSON format: one line, with sorted keys. */
final class JsonRecords {
  private final TextOutput out;
  private final JsonValues json;

  /** The positions of a layout's fields, in the order of their names. */
  private final IdentityHashMap<List<Field>, int[]> keyOrders = new IdentityHashMap<>();

  JsonRecords(TextOutput out) {
    this.out = out;
    this.json = new JsonValues(out);
  }

  void print(RecordSet records) {
    // A def's name can be any string, and so can sort before the two keys that are not defs.
    SortedMap<String, Runnable> members = new TreeMap<>();
    for (DefRecord def : records.defs()) {
      members.put(def.name(), () -> def(def));
    }
    members.put("!instanceof", () -> instances(records));
    members.put("!tablegen_json_version", () -> out.append(1));
    json.object(members, Runnable::run);
    out.append('\n');
  }

  private void instances(RecordSet records) {
    Map<String, List<String>> instances = new LinkedHashMap<>();
    for (ClassRecord recordClass : records.classes()) {
      instances.put(recordClass.name(), new ArrayList<>());
    }
    for (DefRecord def : records.defs()) {
      for (ClassRecord ancestor : def.superclasses()) {
        instances.computeIfAbsent(ancestor.name(), unused -> new ArrayList<>()).add(def.name());
      }
    }
    json.object(instances, json::strings);
  }

  private void def(DefRecord def) {
    List<Field> fields = def.fields();
    out.append("{\"!anonymous\":").append(def.isAnonymous() ? "true" : "false");
    json.member("!fields")
        .strings(fields.stream().filter(Field::hasFieldKeyword).map(Field::name).toList());
    json.member("!locs").strings(DumpedLocations.of(def));
    json.member("!name").string(def.name());
    json.member("!superclasses")
        .strings(def.superclasses().stream().map(ClassRecord::name).toList());
    for (int index : keyOrders.computeIfAbsent(fields, JsonRecords::keyOrder)) {
      json.member(fields.get(index).name()).value(def.valueAt(index));
    }
    out.append('}');
  }

  private static int[] keyOrder(List<Field> fields) {
    return IntStream.range(0, fields.size())
        .boxed()
        .sorted(Comparator.comparing(index -> fields.get(index).name()))
        .mapToInt(Integer::intValue)
        .toArray();
  }
}
