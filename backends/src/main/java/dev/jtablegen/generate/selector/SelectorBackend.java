package dev.jtablegen.generate.selector;

import com.google.auto.service.AutoService;
import dev.jtablegen.backend.Backend;
import dev.jtablegen.backend.Job;
import dev.jtablegen.backend.Language;
import dev.jtablegen.generate.BuiltInBackend;
import dev.jtablegen.generate.ChosenFeatures;
import dev.jtablegen.machine.Machine;
import dev.jtablegen.machine.patterns.PatternFindings;
import dev.jtablegen.machine.patterns.SelectionPattern;
import dev.jtablegen.machine.selection.SelectionRule;
import dev.jtablegen.machine.selection.Selections;
import dev.jtablegen.model.RecordSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** {@code -gen-selector}. */
@AutoService(Backend.class)
public final class SelectorBackend extends BuiltInBackend {
  public SelectorBackend() {
    super(
        "gen-selector",
        "Generate an instruction selector in Java, or as text list the patterns that it leaves out",
        Language.TEXT,
        Language.JAVA);
  }

  @Override
  public Set<String> options() {
    return Set.of(ChosenFeatures.OPTION, PatternFindings.ALL_WARNINGS);
  }

  @Override
  public boolean isCalledFor(RecordSet records) {
    return Selections.areWrittenIn(records);
  }

  @Override
  public void run(Job job) {
    Machine machine = Machine.of(job);
    machine.patterns().reportWarningsTo(job);
    Selections all = machine.selections();
    ChosenFeatures features = new ChosenFeatures(job);
    Predicate<SelectionPattern> isChosen =
        pattern ->
            features.allows(
                pattern
                    .requirement()
                    .forCompiler()
                    .formula()
                    .and(machine.patterns().modeConditions().anyOf(pattern.modes()))
                    .possibly());
    List<SelectionRule> rules =
        all.rules().stream().filter(rule -> isChosen.test(rule.pattern())).toList();
    Omissions omissions =
        new Omissions(
            rules.stream().map(SelectionRule::pattern).distinct().count(),
            all.leftOut().stream().filter(left -> isChosen.test(left.pattern())).toList());
    if (job.language() == Language.JAVA) {
      new SelectorClass(job, omissions).write(rules);
    } else {
      job.text().append(omissions.report());
    }
  }
}
