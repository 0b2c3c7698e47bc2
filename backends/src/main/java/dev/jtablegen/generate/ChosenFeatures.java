package dev.jtablegen.generate;

import dev.jtablegen.backend.DefProblem;
import dev.jtablegen.backend.Job;
import dev.jtablegen.machine.subtarget.Feature;
import dev.jtablegen.machine.subtarget.Formula;
import dev.jtablegen.machine.subtarget.Processor;
import dev.jtablegen.machine.subtarget.Subtargets;
import dev.jtablegen.machine.target.TargetDef;
import dev.jtablegen.model.DefRecord;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The option {@code features=m,c}, which names features or processors. Generators leave out what
 * needs any other feature. What needs a chosen one to be off stays, as a program may turn it off.
 */
public final class ChosenFeatures {
  public static final String OPTION = "features";

  private static final DefProblem UNKNOWN =
      DefProblem.error(
          "unknown-chosen-feature",
          "'%s' has no feature or processor '%s', which the option 'features' names");

  private final Subtargets subtargets;
  private final @Nullable BitSet chosen;
  private final Map<Formula, Boolean> answers = new HashMap<>();

  public ChosenFeatures(Job job) {
    subtargets = Subtargets.of(job);
    chosen = job.option(OPTION).isPresent() ? read(job, job.option(OPTION).get()) : null;
  }

  /** Whether to generate an instruction, an alias or another def with {@code Predicates}. */
  public boolean keeps(DefRecord def) {
    return chosen == null || allows(subtargets.requirementOf(def).forAssembler().formula());
  }

  /** Whether some of the chosen features satisfy a formula over features. */
  public boolean allows(Formula needs) {
    BitSet on = chosen;
    return on == null
        || answers.computeIfAbsent(
            needs,
            key ->
                subtargets
                    .prover()
                    .canHold(key.replace(it -> on.get(it.feature().index()) ? it : Formula.FALSE)));
  }

  private BitSet read(Job job, String names) {
    List<Feature> features = new ArrayList<>();
    for (String written : names.split(",", -1)) {
      String name = written.strip().replaceFirst("^\\+", "");
      if (!name.isEmpty()) {
        features.addAll(named(job, name));
      }
    }
    return subtargets.features().closure(features);
  }

  private List<Feature> named(Job job, String name) {
    Feature feature = subtargets.features().withKey(name).orElse(null);
    if (feature != null) {
      return List.of(feature);
    }
    for (Processor processor : subtargets.processors()) {
      if (processor.name().equals(name)) {
        return subtargets.features().all().stream().filter(processor::has).toList();
      }
    }
    throw UNKNOWN.thrownAbout(TargetDef.of(job.records()).def(), name);
  }
}
