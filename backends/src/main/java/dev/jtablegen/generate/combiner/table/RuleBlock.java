package dev.jtablegen.generate.combiner.table;

import dev.jtablegen.machine.instructions.Opcodes;
import dev.jtablegen.machine.rules.Held;
import dev.jtablegen.machine.rules.Matched;
import dev.jtablegen.machine.rules.Operation;
import dev.jtablegen.machine.rules.Rule;
import dev.jtablegen.machine.rules.Slot;
import dev.jtablegen.machine.rules.Step;
import dev.jtablegen.machine.rules.Variant;
import dev.jtablegen.machine.rules.analysis.CombinerProblem;
import dev.jtablegen.model.DefRecord;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One variant of a rule. */
final class RuleBlock implements Block {
  private final int id;
  private final Rule rule;
  private final int number;
  private final int variantIndex;
  private final List<Line> gates = new ArrayList<>();
  private final InstructionChecks root;
  private final List<Line> rewrite;

  RuleBlock(Rule rule, int number, int variantIndex, Pools pools, Opcodes opcodes) {
    this.rule = rule;
    this.number = number;
    this.variantIndex = variantIndex;
    Variant variant = rule.variants().get(variantIndex);
    checkNumbers(rule, variant);
    id = pools.nextEntryId();
    List<DefRecord> predicates = rule.testedPredicates();
    if (!predicates.isEmpty()) {
      gates.add(Line.of("GIM_CheckFeatures").value(2, FeatureBits.nameOf(predicates)));
    }
    gates.add(Line.of("GIM_CheckSimplePredicate").value(2, RuleSwitches.enumerator(number)));
    Rewrite replacement = new Rewrite(rule, variant, pools);
    root =
        new MatchChecks(variant, pools, opcodes, replacement.recordedTypes())
            .with(replacement.tableConditions());
    rewrite =
        replacement.lines(
            "Combiner Rule #"
                + number
                + ": "
                + rule.name()
                + (variant.choices().isEmpty()
                    ? ""
                    : " @ [" + String.join(", ", variant.choices()) + "]")
                + (variant.root().anyOperands()
                    ? "; wip_match_opcode '" + root.opcode() + "'"
                    : ""));
  }

  /** LLVM's interpreter compares and builds integers, but nothing else that an operand can hold. */
  private static void checkNumbers(Rule rule, Variant variant) {
    for (Matched matched : variant.instructions()) {
      for (Slot slot : matched.operands()) {
        if (slot.constant() != null) {
          checkNumber(rule, matched.operation(), slot.index(), matched.operands().size());
        }
      }
    }
    for (Step step : rule.replacement()) {
      if (step instanceof Step.Build build) {
        int results = build.results().size();
        for (int i = 0; i < build.inputs().size(); i++) {
          if (build.inputs().get(i) instanceof Step.Immediate) {
            checkNumber(rule, build.operation(), results + i, results + build.inputs().size());
          }
        }
      }
    }
  }

  private static void checkNumber(Rule rule, Operation operation, int index, int count) {
    Held held = operation.heldAt(index, count);
    if (held != null && held != Held.INTEGER) {
      throw CombinerProblem.OPERAND_KIND.thrownAbout(
          rule.def(),
          operation.name(),
          held,
          "a number in a match table is an integer; name the operand, or use code");
    }
  }

  Rule rule() {
    return rule;
  }

  /** The place of its rule in the list. */
  int number() {
    return number;
  }

  int variantIndex() {
    return variantIndex;
  }

  InstructionChecks root() {
    return root;
  }

  @Override
  public @Nullable Check first() {
    return root.first();
  }

  @Override
  public void dropFirst() {
    root.dropFirst();
  }

  @Override
  public void writeTo(Listing listing) {
    int label = listing.beginTry("Rule ID " + id + " //");
    for (Line gate : gates) {
      listing.add(gate);
    }
    root.writeTo(listing);
    for (Line line : rewrite) {
      listing.add(line);
    }
    listing.endTry(label);
  }
}
