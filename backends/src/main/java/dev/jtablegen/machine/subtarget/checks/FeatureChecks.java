package dev.jtablegen.machine.subtarget.checks;

import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Diagnostics;
import dev.jtablegen.diagnostics.Problem;
import dev.jtablegen.machine.subtarget.Feature;
import dev.jtablegen.machine.subtarget.Features;
import dev.jtablegen.machine.subtarget.PredicateProblem;
import dev.jtablegen.machine.subtarget.Processor;
import dev.jtablegen.machine.subtarget.Subtargets;
import dev.jtablegen.machine.target.Strictness;
import dev.jtablegen.model.DefRecord;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Checks the names and lists of features and processors. */
record FeatureChecks(Subtargets subtargets, Diagnostics diagnostics) {

  void run() {
    Features features = subtargets.features();
    checkNames();
    for (Feature feature : features.all()) {
      checkRepeats(feature.def(), "'" + feature.def().name() + "'", features.impliedBy(feature));
    }
    for (Processor processor : subtargets.processors()) {
      List<Feature> listed = features.listedIn(processor.def(), "Features");
      listed.addAll(features.listedIn(processor.def(), "TuneFeatures"));
      checkRepeats(processor.def(), "the processor \"" + processor.name() + "\"", listed);
    }
    checkCycles(features);
  }

  void checkNames() {
    checkNames(
        subtargets.features().all().stream()
            .map(Feature::def)
            .sorted(Comparator.comparingInt(DefRecord::id))
            .toList(),
        PredicateProblem.DUPLICATE_FEATURE_NAME);
    checkNames(
        subtargets.processors().stream().map(Processor::def).toList(),
        PredicateProblem.DUPLICATE_PROCESSOR_NAME);
  }

  /** The empty name is for features that only others turn on, so it may be repeated. */
  private void checkNames(List<DefRecord> defs, Problem problem) {
    Map<String, DefRecord> named = new HashMap<>();
    for (DefRecord def : defs) {
      String name = def.findString("Name").orElse("");
      DefRecord first = name.isEmpty() ? null : named.putIfAbsent(name, def);
      if (first != null) {
        diagnostics.report(
            first.trace(
                def.trace(problem.at(def.location(), name))
                    .withNote(first.location(), "the first is '" + first.name() + "'")));
      }
    }
  }

  private void checkRepeats(DefRecord owner, String subject, List<Feature> listed) {
    Set<Feature> seen = new HashSet<>();
    Set<String> repeated = new LinkedHashSet<>();
    for (Feature feature : listed) {
      if (!seen.add(feature)) {
        repeated.add(feature.def().name());
      }
    }
    if (!repeated.isEmpty()) {
      Diagnostic found =
          PredicateProblem.FEATURE_LISTED_TWICE.at(
              owner.location(), subject, Phrases.names(repeated));
      diagnostics.report(owner.trace(Strictness.blaming(List.of(owner), found)));
    }
  }

  /** A depth-first search with its own stack, since a chain of implications may be long. */
  private void checkCycles(Features features) {
    int[] followed = new int[features.all().size()];
    BitSet onPath = new BitSet();
    for (Feature start : features.all()) {
      List<Feature> path = new ArrayList<>(List.of(start));
      while (!path.isEmpty()) {
        Feature last = path.get(path.size() - 1);
        List<Feature> implied = features.impliedBy(last);
        onPath.set(last.index(), followed[last.index()] < implied.size());
        if (!onPath.get(last.index())) {
          path.remove(path.size() - 1);
          continue;
        }
        Feature next = implied.get(followed[last.index()]++);
        if (onPath.get(next.index())) {
          reportCycle(path.subList(path.indexOf(next), path.size()));
        } else {
          path.add(next);
        }
      }
    }
  }

  private void reportCycle(List<Feature> cycle) {

    List<String> others = cycle.stream().skip(1).map(feature -> feature.def().name()).toList();
    String way = others.isEmpty() ? "" : ", by way of " + Phrases.names(others);
    diagnostics.report(PredicateProblem.IMPLICATION_CYCLE.about(cycle.get(0).def(), way));
  }
}
