package dev.jtablegen.machine.rules.analysis;

import dev.jtablegen.backend.Job;
import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Diagnostics;
import dev.jtablegen.machine.rules.Rule;
import dev.jtablegen.machine.rules.Variant;
import dev.jtablegen.model.DefRecord;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The rules and fragments that a run has read so far, for all its jobs. */
final class RuleLibrary {
  /** A rule, and what was learnt on reading it. */
  record Entry(Rule rule, List<Diagnostic> warnings, List<ShadowedRules.Facts> facts) {}

  final Job job;
  final Mnemonics mnemonics;
  private final Map<DefRecord, CombineFragment> fragments = new HashMap<>();
  private final Map<DefRecord, Entry> entries = new HashMap<>();

  /** Those about the rule that is being read. */
  Diagnostics warnings = new Diagnostics();

  private RuleLibrary(Job job) {
    this.job = job;
    this.mnemonics = new Mnemonics(job);
  }

  static RuleLibrary of(Job job) {
    return job.shared(RuleLibrary.class, RuleLibrary::new);
  }

  synchronized Entry entry(DefRecord def) {
    Entry entry = entries.get(def);
    if (entry == null) {
      warnings = new Diagnostics();
      Rule rule = new RuleReader(def, this).read();
      List<ShadowedRules.Facts> facts = new ArrayList<>();
      Diagnostic fault = null;
      for (Variant variant : rule.variants()) {
        TypeCheck types = new TypeCheck(variant);
        facts.add(ShadowedRules.factsOf(rule, variant, types));
        fault = fault == null ? RuleChecks.faultOf(rule, variant, types) : fault;
      }
      if (fault != null) {
        warnings.report(fault);
      }
      entry = new Entry(rule, warnings.all(), facts);
      entries.put(def, entry);
    }
    return entry;
  }

  CombineFragment fragment(DefRecord def) {
    return fragments.computeIfAbsent(
        def, unread -> new FragmentReader(def).read(new DagReader(def, this)));
  }
}
