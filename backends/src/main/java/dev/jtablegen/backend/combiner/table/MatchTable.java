package dev.jtablegen.backend.combiner.table;

import dev.jtablegen.backend.Job;
import dev.jtablegen.backend.combiner.model.Combiner;
import dev.jtablegen.backend.combiner.model.Rule;
import dev.jtablegen.backend.combiner.model.Variant;
import dev.jtablegen.backend.target.Opcodes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Arranges the variants of a combiner's rules into blocks, and lists them. */
final class MatchTable {
  private MatchTable() {}

  static Listing of(Combiner combiner, Pools pools, Job job) {
    Opcodes opcodes = Opcodes.of(job);
    List<RuleBlock> rules = new ArrayList<>();
    for (int number = 0; number < combiner.rules().size(); number++) {
      Rule rule = combiner.rules().get(number);
      for (Variant variant : rule.variants()) {
        rules.add(new RuleBlock(rule, number, variant, pools, opcodes, job.diagnostics()));
      }
    }
    List<Block> blocks = SharedBlock.joinRuns(byOpcode(Priority.sorted(rules)));
    for (Block block : blocks) {
      if (block instanceof SharedBlock shared) {
        shared.joinMembers(pools);
      }
    }
    Listing listing = new Listing();
    for (Block block : SwitchBlock.joinRuns(blocks, pools)) {
      block.writeTo(listing);
    }
    listing.add(Line.of("GIM_Reject"));
    return listing;
  }

  /** Brings the rules of each opcode together, those with fewer operands first. */
  private static List<Block> byOpcode(List<RuleBlock> rules) {
    Map<String, List<RuleBlock>> groups = new LinkedHashMap<>();
    for (RuleBlock rule : rules) {
      rule.root().bringSharedChecksForward();
      groups.computeIfAbsent(rule.root().opcode(), opcode -> new ArrayList<>()).add(rule);
    }
    List<Block> blocks = new ArrayList<>();
    for (List<RuleBlock> group : groups.values()) {
      group.sort(Comparator.comparingInt(rule -> rule.root().operands().size()));
      blocks.addAll(group);
    }
    return blocks;
  }
}
