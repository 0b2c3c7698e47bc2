package dev.jtablegen.generate.combiner.table;

import dev.jtablegen.machine.rules.OperandType;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * The types and code that a table refers to. The combiners of one output file number them together.
 */
final class Pools {
  private final SortedMap<Integer, OperandType.Fixed> types = new TreeMap<>();
  private final Map<String, Integer> conditions = new LinkedHashMap<>();
  private final Map<String, Integer> actions = new LinkedHashMap<>();
  private int entries;

  int nextEntryId() {
    return entries++;
  }

  /** The enumerator of a type. */
  String type(OperandType.Fixed type) {
    types.putIfAbsent(type.code(), type);
    return CppSpelling.enumerator(type);
  }

  /** The value of a type's enumerator, once all are known. */
  int typeId(int code) {
    return types.headMap(code).size();
  }

  /** The enumerator of a condition. */
  String condition(String code) {
    conditions.putIfAbsent(code, conditions.size());
    return "GICXXPred_MI_Predicate_GICombiner" + conditions.get(code);
  }

  /** The enumerator of an action. */
  String action(String code) {
    actions.putIfAbsent(code, actions.size());
    return "GICXXCustomAction_GICombiner" + actions.get(code);
  }

  Collection<OperandType.Fixed> types() {
    return types.values();
  }

  List<String> conditions() {
    return List.copyOf(conditions.keySet());
  }

  List<String> actions() {
    return List.copyOf(actions.keySet());
  }
}
