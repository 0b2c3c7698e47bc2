package dev.jtablegen.backend.combiner.table;

import dev.jtablegen.backend.combiner.model.Rule;
import dev.jtablegen.backend.combiner.model.Variant;
import dev.jtablegen.backend.target.Opcodes;
import dev.jtablegen.diagnostics.Diagnostics;
import dev.jtablegen.model.DefRecord;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One variant of a rule. */
final class RuleBlock implements Block {
  private final int id;

  private final List<Line> gates = new ArrayList<>();
  private final InstructionChecks root;
  private final List<Line> rewrite;

  RuleBlock(
      Rule rule,
      int number,
      Variant variant,
      Pools pools,
      Opcodes opcodes,
      Diagnostics diagnostics) {

    id = pools.nextEntryId();
    List<DefRecord> predicates = rule.testedPredicates();
    if (!predicates.isEmpty()) {
      gates.add(Line.of("GIM_CheckFeatures").value(2, FeatureBits.nameOf(predicates)));
    }
    gates.add(Line.of("GIM_CheckSimplePredicate").value(2, RuleSwitches.enumerator(number)));
    Rewrite replacement = new Rewrite(rule, variant, pools);
    root =
        new MatchChecks(
                variant,
                pools,
                opcodes,
                replacement.recordedTypes(),
                new KeptDefects(rule, diagnostics))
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
