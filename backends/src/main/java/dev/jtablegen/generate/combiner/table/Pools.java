package dev.jtablegen.generate.combiner.table;

import dev.jtablegen.emit.cpp.CppWriter;
import dev.jtablegen.machine.rules.OperandType;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * The types and code that a table refers to. The combiners of one output file number them together.
 */
final class Pools {

  private static final OperandType.Fixed ANY_TYPE = new OperandType.Fixed("i1", 1, 0, false);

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
    return "GICXXPred_MI_Predicate_GICombiner" + numberOf(code, conditions);
  }

  /** The enumerator of an action. */
  String action(String code) {
    return "GICXXCustomAction_GICombiner" + numberOf(code, actions);
  }

  void fill(CppWriter file) {
    // C++ has no empty arrays.
    Collection<OperandType.Fixed> used = types.isEmpty() ? List.of(ANY_TYPE) : types.values();
    file.with("typeCount", used.size())
        .with("typeNames", CppSpelling.rows(used, CppSpelling::enumerator))
        .with("types", CppSpelling.rows(used, CppSpelling::constructor))
        .with(
            "conditionEnumerators",
            CppSpelling.enumeration("GICXXPred", conditions.keySet(), this::condition))
        .with(
            "actionEnumerators",
            CppSpelling.enumeration("GICXXCustomAction", actions.keySet(), this::action))
        .with("conditions", this::writeConditions)
        .with("actions", this::writeActions);
  }

  private void writeConditions(CppWriter out) {
    out.print(conditions.isEmpty() ? "" : "  switch (PredicateID) {\n");
    for (String code : conditions.keySet()) {
      out.with("name", condition(code)).with("code", CppSpelling.indent(code));
      out.print("  case ${name}: {\n    ${code}\n");
      if (!code.startsWith("return")) {
        out.with("number", numberOf(code, conditions));
        out.print("    llvm_unreachable(\"GICombiner${number} should have returned\");\n");
      }
      out.print("  }\n");
    }
    out.print(conditions.isEmpty() ? "" : "  }\n");
  }

  private void writeActions(CppWriter out) {
    out.print(actions.isEmpty() ? "" : "  switch(ApplyID) {\n");
    for (String code : actions.keySet()) {
      out.with("name", action(code)).with("code", CppSpelling.indent(code));
      out.print("  case ${name}:{\n    ${code}\n    return true;\n  }\n");
    }
    out.print(actions.isEmpty() ? "" : "  }\n");
  }

  private static int numberOf(String code, Map<String, Integer> pool) {
    return Objects.requireNonNullElse(pool.putIfAbsent(code, pool.size()), pool.size() - 1);
  }
}
