package dev.jtablegen.generate.combiner.table;

import dev.jtablegen.emit.Template;
import dev.jtablegen.emit.cpp.CppText;
import dev.jtablegen.machine.rules.Combiner;
import dev.jtablegen.machine.rules.Rule;
import dev.jtablegen.machine.rules.analysis.CombinerProblem;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * The C++ that turns rules on and off: an enumerator for each, and a search for its number by name.
 */
final class RuleSwitches {
  private final Map<String, Integer> numbers = new HashMap<>();
  private final StringBuilder search = new StringBuilder();

  private RuleSwitches() {}

  static String enumerator(int number) {
    return "GICXXPred_Simple_IsRule" + number + "Enabled";
  }

  static void fill(Combiner combiner, Template template) {
    RuleSwitches switches = new RuleSwitches();
    List<String> enumerators = new ArrayList<>();
    SortedMap<Integer, List<String>> byLength = new TreeMap<>();
    for (Rule rule : combiner.rules()) {
      String name = rule.name();
      if (!CppText.escape(name).equals(name) || name.contains("'")) {
        throw CombinerProblem.MALFORMED_RULE.thrownAbout(
            rule.def(), "needs a name in ASCII, without quotes or backslashes");
      }
      switches.numbers.put(name, enumerators.size());
      enumerators.add(enumerator(enumerators.size()));
      byLength.computeIfAbsent(name.length(), length -> new ArrayList<>()).add(name);
    }
    if (!byLength.isEmpty()) {
      switches.switchOn("size()", byLength, 0, "  ");
    }
    template.set("ruleCount", enumerators.size());
    template.set("ruleSearch", switches.search);
    template.set(
        "ruleEnumerators",
        enumerators.isEmpty() ? "" : CppCombiner.enumeration(enumerators, "GICXXPred") + "\n");
  }

  /** Switches on the length if {@code next} is 0, and else on the character before {@code next}. */
  private void switchOn(
      String subject, SortedMap<Integer, List<String>> cases, int next, String indent) {
    search.append(
        indent
            + "switch (RuleIdentifier"
            + (next == 0 ? "." : "")
            + subject
            + ") {\n"
            + indent
            + "default: break;\n");
    for (Map.Entry<Integer, List<String>> each : cases.entrySet()) {
      List<String> names = each.getValue();
      String label =
          next == 0 ? each.getKey().toString() : "'" + Character.toString(each.getKey()) + "'";
      search.append(
          indent
              + "case "
              + label
              + ":\t // "
              + names.size()
              + (names.size() == 1 ? " string" : " strings")
              + " to match.\n");
      tellApart(names, next, indent + "  ");
    }
    search.append(indent + "}\n");
  }

  /** Finds one of some names of equal length, which agree before {@code start}. */
  private void tellApart(List<String> names, int start, String indent) {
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
      String test =
          end == start + 1
              ? "RuleIdentifier[" + start + "] != '" + first.charAt(start) + "'"
              : "memcmp(RuleIdentifier.data()+"
                  + start
                  + ", \""
                  + first.substring(start, end)
                  + "\", "
                  + (end - start)
                  + ") != 0";
      search.append(indent + "if (" + test + ")\n" + indent + "  break;\n");
    }
    if (names.size() == 1) {
      search.append(indent + "return " + numbers.get(first) + ";\t // \"" + first + "\"\n");
      return;
    }
    SortedMap<Integer, List<String>> byCharacter = new TreeMap<>();
    for (String name : names) {
      byCharacter.computeIfAbsent((int) name.charAt(end), character -> new ArrayList<>()).add(name);
    }
    switchOn("[" + end + "]", byCharacter, end + 1, indent);
    search.append(indent + "break;\n");
  }
}
