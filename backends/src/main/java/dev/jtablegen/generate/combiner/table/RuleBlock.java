package dev.jtablegen.generate.combiner.table;

import dev.jtablegen.machine.instructions.Opcodes;
import dev.jtablegen.machine.rules.Gate;
import dev.jtablegen.machine.rules.Rule;
import dev.jtablegen.machine.rules.Variant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One variant of a rule. */
final class RuleBlock implements Block {
  final Rule rule;

  /** The place of its rule in the list. */
  final int number;

  final int variantIndex;
  final NodeChecks root;
  private final int id;
  private final List<TableLine> gates = new ArrayList<>();
  private final List<TableLine> rewrite;

  RuleBlock(Rule rule, int number, int variantIndex, Pools pools, Opcodes opcodes) {
    this.rule = rule;
    this.number = number;
    this.variantIndex = variantIndex;
    Variant variant = rule.variants().get(variantIndex);

    id = pools.nextEntryId();
    List<Gate> predicates = rule.gates();
    if (!predicates.isEmpty()) {
      gates.add(TableLine.of("GIM_CheckFeatures").value(2, FeatureBits.nameOf(predicates)));
    }
    gates.add(TableLine.of("GIM_CheckSimplePredicate").value(2, RuleSwitches.enumerator(number)));
    ReplacementLines replacement = new ReplacementLines(rule, variant, pools);
    root =
        new MatchChecks(rule, variant, pools, opcodes, replacement.recordedTypes())
            .with(replacement.tableConditions());
    String choices = variant.choices().isEmpty() ? "" : " @ " + variant.choices();
    String opcode =
        variant.root().anyOperands() ? "; wip_match_opcode '" + root.opcode() + "'" : "";
    rewrite = replacement.lines("Combiner Rule #" + number + ": " + rule.name() + choices + opcode);
  }

  @Override
  public @Nullable TableCheck first() {
    return root.first();
  }

  @Override
  public void dropFirst() {
    root.dropFirst();
  }

  @Override
  public void writeTo(Listing listing) {
    int label = listing.beginTry("Rule ID " + id + " //");
    listing.addAll(gates);
    root.writeTo(listing);
    listing.addAll(rewrite);
    listing.endTry(label);
  }
}
