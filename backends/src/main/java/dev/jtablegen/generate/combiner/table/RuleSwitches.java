package dev.jtablegen.generate.combiner.table;

import static java.util.Objects.requireNonNull;

import dev.jtablegen.emit.cpp.CppText;
import dev.jtablegen.emit.cpp.CppWriter;
import dev.jtablegen.machine.rules.Combiner;
import dev.jtablegen.machine.rules.Rule;
import dev.jtablegen.machine.rules.analysis.CombinerProblem;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * The C++ that turns rules on and off: an enumerator for each, and a search for its number by name.
 */
final class RuleSwitches {
  private final Map<String, Integer> numbers = new LinkedHashMap<>();
  private final SortedMap<Integer, List<String>> byLength = new TreeMap<>();

  RuleSwitches(Combiner combiner) {
    for (Rule rule : combiner.rules()) {
      String name = rule.name();
      if (!CppText.escape(name).equals(name) || name.contains("'")) {
        throw CombinerProblem.MALFORMED_RULE.thrownAbout(
            rule.def(), "needs a name in ASCII, without quotes or backslashes");
      }
      numbers.put(name, numbers.size());
      byLength.computeIfAbsent(name.length(), length -> new ArrayList<>()).add(name);
    }
  }

  static String enumerator(int number) {
    return "GICXXPred_Simple_IsRule" + number + "Enabled";
  }

  void fill(CppWriter file) {
    file.with("ruleCount", numbers.size())
        .with("ruleSearch", out -> switchOn(out, byLength, 0, "  "))
        .with(
            "ruleEnumerators",
            CppSpelling.enumeration("GICXXPred", numbers.values(), RuleSwitches::enumerator))
        .with("gap", numbers.isEmpty() ? "" : "\n");
  }

  /** Switches on the length if {@code next} is 0, and else on the character before {@code next}. */
  private void switchOn(CppWriter out, Map<Integer, List<String>> cases, int next, String in) {
    if (cases.isEmpty()) {
      return;
    }
    out.with("in", in).with("subject", next == 0 ? ".size()" : "[" + (next - 1) + "]");
    out.print("${in}switch (RuleIdentifier${subject}) {\n${in}default: break;\n");
    for (Map.Entry<Integer, List<String>> each : cases.entrySet()) {
      int count = each.getValue().size();
      out.with("label", next == 0 ? each.getKey() : "'" + Character.toString(each.getKey()) + "'");
      out.with("count", count).with("s", count == 1 ? "" : "s");
      out.raw(in).print("case ${label}:\t // ${count} string${s} to match.\n");
      tellApart(out, each.getValue(), next, in + "  ");
    }
    out.raw(in).print("}\n");
  }

  /** Finds one of some names of equal length, which agree before {@code start}. */
  private void tellApart(CppWriter out, List<String> names, int start, String in) {
    String first = names.get(0);
    int end = first.length();
    for (String name : names) {
      int same = start;
      while (same < end && name.charAt(same) == first.charAt(same)) {
        same++;
      }
      end = same;
    }
    if (end > start) {
      out.with("at", start).with("text", first.substring(start, end)).with("length", end - start);
      out.raw(in)
          .print(
              end == start + 1
                  ? "if (RuleIdentifier[${at}] != '${text}')\n"
                  : "if (memcmp(RuleIdentifier.data()+${at}, \"${text}\", ${length}) != 0)\n");
      out.raw(in).print("  break;\n");
    }
    if (names.size() == 1) {
      out.with("number", requireNonNull(numbers.get(first))).with("name", first);
      out.raw(in).print("return ${number};\t // \"${name}\"\n");
      return;
    }
    SortedMap<Integer, List<String>> byCharacter = new TreeMap<>();
    for (String name : names) {
      byCharacter.computeIfAbsent((int) name.charAt(end), character -> new ArrayList<>()).add(name);
    }
    switchOn(out, byCharacter, end + 1, in);
    out.raw(in).print("break;\n");
  }
}
