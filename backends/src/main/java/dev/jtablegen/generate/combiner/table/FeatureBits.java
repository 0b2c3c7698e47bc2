package dev.jtablegen.generate.combiner.table;

import static java.util.stream.Collectors.joining;

import dev.jtablegen.emit.cpp.CppNames;
import dev.jtablegen.emit.cpp.CppText;
import dev.jtablegen.emit.cpp.CppWriter;
import dev.jtablegen.machine.rules.Combiner;
import dev.jtablegen.machine.rules.Gate;
import dev.jtablegen.machine.rules.Rule;
import java.util.Comparator;
import java.util.List;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;

/** Numbers the predicates that a combiner's rules test, and the sets of them. */
final class FeatureBits {
  /** The bit of each predicate, given in order of first use and listed in order of definition. */
  private final SortedMap<Gate, Integer> bits =
      new TreeMap<>(Comparator.comparingInt(gate -> gate.def().id()));

  private final SortedSet<List<Gate>> sets = new TreeSet<>(FeatureBits::compare);

  FeatureBits(Combiner combiner) {
    for (Rule rule : combiner.rules()) {
      List<Gate> predicates = rule.gates();
      for (Gate predicate : predicates) {
        bits.putIfAbsent(predicate, bits.size());
      }
      if (!predicates.isEmpty()) {
        sets.add(predicates);
      }
    }
  }

  static String nameOf(List<Gate> set) {
    StringBuilder name = new StringBuilder("GIFBS");
    for (Gate predicate : set) {
      name.append('_').append(predicate.name());
    }
    return name.toString();
  }

  void fill(CppWriter file) {
    file.with("featureCount", bits.size())
        .with("featureBitType", CppText.unsignedType(bits.size()))
        .with(
            "featureBits",
            CppSpelling.rows(bits.keySet(), gate -> bitOf(gate) + " = " + bits.get(gate)))
        .with("moduleFeatures", out -> writeTests(out, false))
        .with("functionFeatures", out -> writeTests(out, true))
        .with("featureSetNames", CppSpelling.rows(sets, FeatureBits::nameOf))
        .with("featureSets", CppSpelling.rows(sets, FeatureBits::membersOf));
  }

  private void writeTests(CppWriter out, boolean perFunction) {
    for (Gate gate : bits.keySet()) {
      if (gate.variesByFunction() == perFunction) {
        out.with("condition", gate.condition()).with("bit", bitOf(gate));
        out.print("  if (${condition})\n    Features.set(${bit});\n");
      }
    }
  }

  private static String membersOf(List<Gate> set) {
    return set.stream().map(gate -> bitOf(gate) + ", ").collect(joining("", "{", "}"));
  }

  private static String bitOf(Gate predicate) {
    return CppNames.identifier(predicate.def(), "Feature_" + predicate.name() + "Bit");
  }

  private static int compare(List<Gate> a, List<Gate> b) {
    int order = Integer.compare(a.size(), b.size());
    for (int i = 0; order == 0 && i < a.size(); i++) {
      order = a.get(i).name().compareTo(b.get(i).name());
    }
    return order;
  }
}
