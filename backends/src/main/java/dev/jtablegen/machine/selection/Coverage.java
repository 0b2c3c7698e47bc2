package dev.jtablegen.machine.selection;

import dev.jtablegen.backend.Job;
import dev.jtablegen.machine.patterns.JavaWords;
import dev.jtablegen.machine.patterns.ModeConditions;
import dev.jtablegen.machine.patterns.Patterns;
import dev.jtablegen.machine.rules.Demand;
import dev.jtablegen.machine.subtarget.Formula;
import dev.jtablegen.machine.subtarget.Processor;
import dev.jtablegen.machine.subtarget.Subtargets;
import dev.jtablegen.machine.types.HwModes;
import dev.jtablegen.machine.types.ValueType;
import dev.jtablegen.machine.types.ValueTypes;
import dev.jtablegen.model.DefRecord;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Checks that each {@code MustSelect} has a rule on every processor: one that asks nothing of the
 * operation's inputs but their types. A target without processors is held to that for every set of
 * features.
 */
public final class Coverage {
  /** An operation in one mode; {@code comparison} and {@code size} are -1 if it has none. */
  private record Wanted(String opcode, String typed, ValueType type, int comparison, int size) {}

  private final Job job;
  private final Subtargets subtargets;
  private final ModeConditions modes;
  private final Map<String, List<SelectionRule>> byOpcode;

  private Coverage(Job job) {
    this.job = job;
    subtargets = Subtargets.of(job);
    modes = Patterns.of(job).modeConditions();
    byOpcode =
        Selections.of(job).rules().stream()
            .collect(
                Collectors.groupingBy(
                    rule -> (rule.intrinsic() == null ? rule.opcode() : rule.intrinsic()).name()));
  }

  public static void check(Job job) {
    List<DefRecord> stated = job.records().instancesAsDefined("MustSelect");
    if (!stated.isEmpty()) {
      stated.forEach(new Coverage(job)::check);
    }
  }

  private void check(DefRecord stated) {
    List<Formula> ways = new ArrayList<>();
    ValueType[] types = ValueTypes.of(job).byMode(stated.getDef("Type"));
    for (int mode = 0; mode < HwModes.of(job).count(); mode++) {
      Formula inMode = modes.anyOf(List.of(mode));
      if (types[mode] == null) {
        ways.add(inMode);
        continue;
      }
      Wanted wanted = read(stated, types[mode]);
      for (SelectionRule rule : byOpcode.getOrDefault(wanted.opcode, List.of())) {
        if (rule.pattern().appliesIn(mode) && takesAll(rule, wanted, mode)) {
          ways.add(inMode.and(rule.pattern().requirement().forCompiler().formula()));
        }
      }
    }
    Formula gap = subtargets.requirementOf(stated).formula().and(Formula.any(ways).not());
    List<String> lacking = new ArrayList<>();
    for (Processor processor : subtargets.processors()) {
      if (subtargets.prover().canHold(gap.on(processor))) {
        lacking.add("'" + processor.name() + "'");
      }
    }
    if (subtargets.processors().isEmpty() ? subtargets.prover().canHold(gap) : !lacking.isEmpty()) {
      String operation =
          stated
                  .findDef("Comparison")
                  .map(JavaWords::ofComparison)
                  .orElseGet(() -> stated.getDef("Opcode").name())
              + stated.findDef("Size").map(size -> " sized " + size.name()).orElse("");
      String where = lacking.isEmpty() ? "" : " on " + String.join(", ", lacking);
      job.diagnostics()
          .report(
              SelectionProblem.NOT_COVERED.in(
                  stated, operation, stated.getDef("Type").name(), where));
    }
  }

  private static Wanted read(DefRecord stated, ValueType type) {
    int size = stated.findDef("Size").map(def -> new ValueType(def).bits()).orElse(-1);
    DefRecord code = stated.findDef("Comparison").orElse(null);
    if (code == null) {
      return new Wanted(stated.getDef("Opcode").name(), "0", type, -1, size);
    }
    int comparison = SourceReader.comparisonOf(code, type.isFloat()).orElse(-1);
    return new Wanted(type.isFloat() ? "G_FCMP" : "G_ICMP", "2", type, comparison, size);
  }

  private static boolean takesAll(SelectionRule rule, Wanted wanted, int mode) {
    int code = NodeTypeCodes.codeOf(wanted.type);
    int moved = wanted.size < 0 ? wanted.type.bits() : wanted.size;
    for (Demand test : rule.tests()) {
      boolean holds =
          switch (test.kind()) {
            case SHAPE -> !test.path().equals(wanted.typed) || test.number() == code;
            case COMPARISON -> test.number() == wanted.comparison;
            case MEMORY_BITS -> test.number() == moved;
            case IMMEDIATE -> test.number() == wanted.size;
            default -> false;
          };
      if (!holds) {
        return false;
      }
    }
    return rule.guards().stream().allMatch(guard -> holds(guard, wanted, mode, moved));
  }

  private static boolean holds(Guard guard, Wanted wanted, int mode, int moved) {
    if (guard instanceof Guard.TypeByMode type) {
      return !type.path().equals(wanted.typed)
          || type.codes().get(mode) == NodeTypeCodes.codeOf(wanted.type);
    } else if (guard instanceof Guard.IsFloat sort) {
      return !sort.path().equals(wanted.typed) || sort.wanted() == wanted.type.isFloat();
    } else if (guard instanceof Guard.Whole whole) {
      return whole.wanted() == (moved == wanted.type.bits());
    }
    return guard instanceof Guard.Ordering ordering && (ordering.mask() & Accesses.NOT_ATOMIC) != 0;
  }
}
