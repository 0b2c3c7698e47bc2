package dev.jtablegen.machine.rules.analysis;

import static dev.jtablegen.machine.rules.analysis.CombinerProblem.OUTRANKED_RULE;

import dev.jtablegen.backend.Job;
import dev.jtablegen.machine.rules.Combiner;
import dev.jtablegen.machine.rules.Rule;
import dev.jtablegen.model.DefRecord;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds rules that would fire in the listed order, but never do in the order of a match table. */
public final class Outranking {
  private final Job job;
  private final ShadowedRules shadowing;
  private final Map<DefRecord, Rule> outrankedBy = new HashMap<>();
  private final Set<DefRecord> reached = new HashSet<>();

  public Outranking(Job job) {
    this.job = job;
    this.shadowing = new ShadowedRules(job);
  }

  /** Takes the variant that the table tries next. */
  public void add(Rule rule, int variant) {
    Rule shadow =
        shadowing.add(rule, List.of(RuleLibrary.of(job).entry(rule.def()).facts().get(variant)));
    if (shadow == null) {
      reached.add(rule.def());
    } else {
      outrankedBy.putIfAbsent(rule.def(), shadow);
    }
  }

  /** Warns of each such rule. One that is shadowed as it is listed has its warning already. */
  public void report(Combiner combiner) {
    if (reached.containsAll(outrankedBy.keySet())) {
      return;
    }
    ShadowedRules asListed = new ShadowedRules(job);
    for (Rule rule : combiner.rules()) {
      boolean isShadowed =
          asListed.add(rule, RuleLibrary.of(job).entry(rule.def()).facts()) != null;
      Rule winner = outrankedBy.get(rule.def());
      if (winner != null && !isShadowed && !reached.contains(rule.def())) {
        job.diagnostics()
            .report(
                OUTRANKED_RULE
                    .about(rule.def(), winner.name())
                    .withNote(winner.def().location(), "this rule takes all that it matches"));
      }
    }
  }
}
