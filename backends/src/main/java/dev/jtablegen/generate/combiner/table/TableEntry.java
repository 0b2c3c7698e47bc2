package dev.jtablegen.generate.combiner.table;

import dev.jtablegen.machine.instructions.Opcodes;
import dev.jtablegen.machine.rules.Gate;
import dev.jtablegen.machine.rules.Rule;
import dev.jtablegen.machine.rules.Variant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One variant of a rule, as a table has it. */
final class TableEntry {
  final Rule rule;

  /** The place of its rule in the list. */
  final int number;

  final int variantIndex;
  final NodeChecks root;
  final List<TableCheck> shareable;
  private final int id;
  private final List<TableLine> gates = new ArrayList<>();
  private final List<TableLine> rewrite;

  TableEntry(Rule rule, int number, int variantIndex, Pools pools, Opcodes opcodes) {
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
    shareable = root.shareable();
    String choices = variant.choices().isEmpty() ? "" : " @ " + variant.choices();
    String opcode =
        variant.root().anyOperands() ? "; wip_match_opcode '" + root.opcode() + "'" : "";
    rewrite = replacement.lines("Combiner Rule #" + number + ": " + rule.name() + choices + opcode);
  }

  /** Whether another has the same shareable check at an index. */
  boolean shares(int index, TableEntry other) {
    String identity = index < shareable.size() ? shareable.get(index).identity() : null;
    return identity != null
        && index < other.shareable.size()
        && identity.equals(other.shareable.get(index).identity());
  }

  TableCheck.@Nullable Choice choiceAt(int index) {
    return index < shareable.size() ? shareable.get(index).choice() : null;
  }

  /** Lists it without its first {@code made} shareable checks. */
  void writeTo(Listing listing, int made) {
    Set<TableLine> behind = new HashSet<>();
    shareable.subList(0, made).forEach(check -> behind.add(check.line()));
    int label = listing.beginTry("Rule ID " + id + " //");
    listing.addAll(gates);
    root.writeTo(listing, behind);
    listing.addAll(rewrite);
    listing.endTry(label);
  }
}
