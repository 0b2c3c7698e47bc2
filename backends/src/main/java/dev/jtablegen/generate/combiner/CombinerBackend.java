package dev.jtablegen.generate.combiner;

import com.google.auto.service.AutoService;
import dev.jtablegen.backend.Backend;
import dev.jtablegen.backend.Job;
import dev.jtablegen.backend.Language;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.generate.BuiltInBackend;
import dev.jtablegen.generate.combiner.table.CppCombiner;
import dev.jtablegen.generate.combiner.table.HandOverChecks;
import dev.jtablegen.generate.combiner.tree.JavaCombiners;
import dev.jtablegen.machine.Machine;
import dev.jtablegen.machine.rules.Combiner;
import dev.jtablegen.machine.rules.analysis.CombinerProblem;
import dev.jtablegen.machine.rules.analysis.Combiners;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.RecordSet;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** {@code -gen-global-isel-combiner}. */
@AutoService(Backend.class)
public final class CombinerBackend extends BuiltInBackend {
  private static final String COMBINERS = "combiners";

  public CombinerBackend() {
    super(
        "gen-global-isel-combiner",
        "Generate the combiners named by -combiners",
        Language.TEXT,
        Language.JAVA);
  }

  @Override
  public Set<String> options() {
    return Set.of(COMBINERS);
  }

  @Override
  public boolean isCalledFor(RecordSet records) {
    return !records.instancesOf("GICombiner").isEmpty();
  }

  @Override
  public void checkBeforeHandingOn(Job job) {
    Combiners model = Machine.of(job).combiners();
    if (model.anyKeepsOrder()) {
      for (DefRecord def : choose(job)) {
        model.read(def).ifPresent(read -> HandOverChecks.check(read, job));
      }
    }
  }

  @Override
  public void run(Job job) {
    List<DefRecord> chosen = choose(job);
    List<Combiner> combiners = new ArrayList<>();
    for (DefRecord def : chosen) {
      Machine.of(job).combiners().read(def).ifPresent(combiners::add);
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

  /** Java has a class for each combiner, so it can take all of them; C++ needs them named. */
  private static List<DefRecord> choose(Job job) {
    Map<String, DefRecord> all = new LinkedHashMap<>();
    for (DefRecord def : Machine.of(job).combiners().defs()) {
      all.put(def.name(), def);
    }
    String names = job.option(COMBINERS).orElse("");
    if (names.isEmpty()) {
      if (job.language() == Language.JAVA && !all.isEmpty()) {
        return List.copyOf(all.values());
      }
      String known =
          all.isEmpty()
              ? "the input defines none"
              : "the input defines " + String.join(", ", all.keySet());
      throw CombinerProblem.NO_COMBINER.refuse(known);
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
