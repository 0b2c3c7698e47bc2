package dev.jtablegen.generate.combiner.table;

import dev.jtablegen.emit.Template;
import dev.jtablegen.emit.cpp.CppText;
import dev.jtablegen.machine.rules.Combiner;
import dev.jtablegen.machine.rules.Rule;
import dev.jtablegen.model.DefRecord;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;

/** Numbers the predicates that a combiner's rules test, and the sets of them. */
final class FeatureBits {
  /** The bit of each predicate, given in order of first use and listed in order of definition. */
  private final SortedMap<DefRecord, Integer> bits =
      new TreeMap<>(Comparator.comparingInt(DefRecord::id));

  private final SortedSet<List<DefRecord>> sets = new TreeSet<>(FeatureBits::compare);

  FeatureBits(Combiner combiner) {
    for (Rule rule : combiner.rules()) {
      List<DefRecord> predicates = rule.testedPredicates();
      for (DefRecord predicate : predicates) {
        bits.putIfAbsent(predicate, bits.size());
      }
      if (!predicates.isEmpty()) {
        sets.add(predicates);
      }
    }
  }

  static String nameOf(List<DefRecord> set) {
    StringBuilder name = new StringBuilder("GIFBS");
    for (DefRecord predicate : set) {
      name.append('_').append(predicate.name());
    }
    return name.toString();
  }

  void fill(Template template) {
    StringBuilder enumerators = new StringBuilder();
    StringBuilder perModule = new StringBuilder();
    StringBuilder perFunction = new StringBuilder();
    for (Map.Entry<DefRecord, Integer> entry : bits.entrySet()) {
      DefRecord predicate = entry.getKey();
      enumerators.append("  " + bitOf(predicate) + " = " + entry.getValue() + ",\n");
      boolean changes =
          predicate.has("RecomputePerFunction") && predicate.getBoolean("RecomputePerFunction");
      (changes ? perFunction : perModule)
          .append(
              "  if ("
                  + predicate.getString("CondString")
                  + ")\n    Features.set("
                  + bitOf(predicate)
                  + ");\n");
    }
    StringBuilder names = new StringBuilder();
    StringBuilder members = new StringBuilder();
    for (List<DefRecord> set : sets) {
      names.append("  " + nameOf(set) + ",\n");
      members.append("  {");
      for (DefRecord predicate : set) {
        members.append(bitOf(predicate)).append(", ");
      }
      members.append("},\n");
    }
    template.set("featureCount", bits.size());
    template.set("featureBitType", CppText.unsignedType(bits.size()));
    template.set("featureBits", enumerators);
    template.set("moduleFeatures", perModule);
    template.set("functionFeatures", perFunction);
    template.set("featureSetNames", names);
    template.set("featureSets", members);
  }

  private static String bitOf(DefRecord predicate) {
    return CppSpelling.identifier(predicate, "Feature_" + predicate.name() + "Bit");
  }

  private static int compare(List<DefRecord> a, List<DefRecord> b) {
    int order = Integer.compare(a.size(), b.size());
    for (int i = 0; order == 0 && i < a.size(); i++) {
      order = a.get(i).name().compareTo(b.get(i).name());
    }
    return order;
  }
}
