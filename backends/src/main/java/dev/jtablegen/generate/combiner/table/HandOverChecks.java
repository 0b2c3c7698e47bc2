package dev.jtablegen.generate.combiner.table;

import static dev.jtablegen.machine.rules.analysis.CombinerProblem.ORDER_NOT_KEPT;
import static dev.jtablegen.machine.rules.analysis.CombinerProblem.RULE_NOT_KEPT;

import dev.jtablegen.backend.Job;
import dev.jtablegen.llvm.GenericOpcodes;
import dev.jtablegen.machine.rules.Combiner;
import dev.jtablegen.machine.rules.Flags;
import dev.jtablegen.machine.rules.Mnemonic;
import dev.jtablegen.machine.rules.Rule;
import dev.jtablegen.machine.rules.Step;
import dev.jtablegen.machine.rules.Variant;
import dev.jtablegen.model.DefRecord;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Refuses the rules from Java that would mean something else in a table that llvm-tblgen writes.
 * Rules from {@code .td} are written for that table, and pass.
 */
public final class HandOverChecks {
  private HandOverChecks() {}

  public static void check(Combiner combiner, Job job) {
    List<Rule> rules = combiner.rules().stream().filter(Rule::keepsOrderAndFlags).toList();
    checkOrder(rules, job);
    for (Rule rule : rules) {
      Stream.of(inheritedFlags(rule), lostPredicate(rule), misplacedOperand(rule))
          .flatMap(Optional::stream)
          .forEach(change -> job.diagnostics().report(RULE_NOT_KEPT.about(rule.def(), change)));
    }
  }

  /** Reports, for each opcode, two rules that llvm-tblgen would swap. */
  private static void checkOrder(List<Rule> rules, Job job) {
    for (List<TableEntry> tried : MatchTable.inLlvmsOrder(rules, job)) {
      for (int i = 1; i < tried.size(); i++) {
        if (tried.get(i).number < tried.get(i - 1).number) {
          Rule later = tried.get(i - 1).rule;
          job.diagnostics()
              .report(
                  ORDER_NOT_KEPT
                      .about(tried.get(i).rule.def(), later.name())
                      .withNote(later.def().location(), "the later rule is here"));
          break;
        }
      }
    }
  }

  /** LLVM's interpreter ends by adding the root's flags to each new instruction. */
  private static Optional<String> inheritedFlags(Rule rule) {
    for (Variant variant : rule.variants()) {
      for (Step step : rule.replacement()) {
        if (step instanceof Step.Build build) {
          List<String> flags = unwantedFlags(build, variant);
          if (!flags.isEmpty()) {
            return Optional.of(
                "give its new %s the root's %s; copy them with withFlagsOf, match a root without them, or build it in an action"
                    .formatted(build.mnemonic().name(), String.join(", ", flags)));
          }
        }
      }
    }
    return Optional.empty();
  }

  /** The flags that a new instruction heeds and is not meant to get, and that the root may have. */
  private static List<String> unwantedFlags(Step.Build build, Variant variant) {
    List<String> flags = new ArrayList<>(GenericOpcodes.flagsHeededBy(build.mnemonic().name()));
    Mnemonic root = variant.root().mnemonic();
    if (root.intrinsic() != null) {
      flags.retainAll(GenericOpcodes.FAST_MATH_FLAGS);
    } else if (root.name().startsWith("G_")) {
      flags.retainAll(GenericOpcodes.flagsHeededBy(root.name()));
    }
    flags.removeAll(namesOf(variant.root().flags().clear()));
    Flags stated = build.flags();
    boolean copiesRoot =
        stated.copiedFrom().stream().anyMatch(name -> variant.instruction(name).index() == 0);
    flags.removeIf(
        flag ->
            (copiesRoot || namesOf(stated.set()).contains(flag))
                && !namesOf(stated.clear()).contains(flag));
    return flags;
  }

  private static List<String> namesOf(List<DefRecord> flags) {
    return flags.stream().map(DefRecord::name).toList();
  }

  /** llvm-tblgen tests only a rule's own predicates, and not those of what it builds. */
  private static Optional<String> lostPredicate(Rule rule) {
    return rule.impliedPredicates().stream()
        .findFirst()
        .map(
            lost -> "build its instructions without " + lost.name() + "; require that of the rule");
  }

  /** llvm-tblgen spells a rule's code once, for the first of its alternatives. */
  private static Optional<String> misplacedOperand(Rule rule) {
    return rule.variants().stream().map(HandOverChecks::codeOf).distinct().count() > 1
        ? Optional.of(
            "pass the wrong operands to its code in the second order; write a rule for each order")
        : Optional.empty();
  }

  private static List<String> codeOf(Variant variant) {
    return Stream.concat(variant.conditions().stream(), variant.actions().stream())
        .map(CppSpelling::code)
        .toList();
  }
}
