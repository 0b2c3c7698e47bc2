package dev.jtablegen.generate.combiner;

import dev.jtablegen.backend.Job;
import dev.jtablegen.backend.Language;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.generate.combiner.table.CppCombiner;
import dev.jtablegen.generate.combiner.table.MatchTable;
import dev.jtablegen.generate.combiner.tree.JavaCombiners;
import dev.jtablegen.machine.rules.Combiner;
import dev.jtablegen.machine.rules.Rule;
import dev.jtablegen.machine.rules.analysis.CombinerProblem;
import dev.jtablegen.machine.rules.analysis.RuleLibrary;
import dev.jtablegen.model.DefRecord;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Chooses the combiners that a job asks for, and hands them to the writer of its language. */
final class Combiners {
  private Combiners() {}

  static void generate(Job job) {
    List<DefRecord> chosen = choose(job);
    List<Combiner> combiners = new ArrayList<>();
    for (DefRecord def : chosen) {
      RuleLibrary.read(job, def).ifPresent(combiners::add);
    }
    if (combiners.size() < chosen.size()) {
      return;
    }
    if (job.language() == Language.JAVA) {
      JavaCombiners.write(job, combiners);
    } else {
      CppCombiner.write(job, combiners);
    }
  }

  static void checkLlvmKeepsOrder(Job job) {
    if (job.records().instancesOf("GICombineRule").stream().anyMatch(Rule::isMarked)) {
      for (DefRecord def : choose(job)) {
        RuleLibrary.read(job, def).ifPresent(read -> MatchTable.checkLlvmKeepsOrder(read, job));
      }
    }
  }

  /** Java has a class for each combiner, so it can take all of them; C++ needs them named. */
  private static List<DefRecord> choose(Job job) {
    Map<String, DefRecord> all = new LinkedHashMap<>();
    for (DefRecord def : job.records().instancesOf("GICombiner")) {
      all.put(def.name(), def);
    }
    String names = job.option(CombinerBackend.COMBINERS).orElse("");
    if (names.isEmpty()) {
      if (job.language() == Language.JAVA && !all.isEmpty()) {
        return List.copyOf(all.values());
      }
      String known =
          all.isEmpty()
              ? "the input defines none"
              : "the input defines " + String.join(", ", all.keySet());
      throw CombinerProblem.NO_COMBINER.at(Location.NOWHERE, known).toException();
    }
    Set<DefRecord> chosen = new LinkedHashSet<>();
    for (String name : names.split(",", -1)) {
      DefRecord def = all.get(name);
      if (def == null) {
        throw CombinerProblem.UNKNOWN_COMBINER
            .at(Location.NOWHERE, name)
            .suggesting(name, all.keySet())
            .toException();
      }
      chosen.add(def);
    }
    return List.copyOf(chosen);
  }
}
