package dev.jtablegen.generate.combiner.table;

import static java.util.Objects.requireNonNull;

import dev.jtablegen.backend.Job;
import dev.jtablegen.machine.Machine;
import dev.jtablegen.machine.instructions.Opcodes;
import dev.jtablegen.machine.rules.Combiner;
import dev.jtablegen.machine.rules.Rule;
import dev.jtablegen.machine.rules.analysis.Outranking;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Puts the variants of a combiner's rules in order, and lists them.
 *
 * <p>The interpreter tries blocks from first to last, so the order decides which rule fires. It is
 * fixed first, by {@link Priority} and by opcode. {@link NestedBlocks} only makes shared checks
 * once, and reorders only variants of which at most one can match. It follows the algorithm of
 * LLVM's GlobalISel match table (Apache-2.0 WITH LLVM-exception), because the result shows in the
 * output, which must equal llvm-tblgen's.
 */
final class MatchTable {
  private MatchTable() {}

  static Listing of(Combiner combiner, Pools pools, Job job) {
    List<TableEntry> ordered = inOrder(entriesOf(combiner.rules(), pools, job));
    Outranking outranking = new Outranking(job);
    for (TableEntry entry : ordered) {
      outranking.add(entry.rule, entry.variantIndex);
    }
    outranking.report(combiner);
    Listing listing = new Listing();
    new NestedBlocks(listing, pools).list(ordered);
    listing.add(TableLine.of("GIM_Reject"));
    return listing;
  }

  /** For each opcode, the variants of some rules as llvm-tblgen would try them. */
  static Collection<List<TableEntry>> inLlvmsOrder(List<Rule> rules, Job job) {
    Map<String, List<TableEntry>> groups = new LinkedHashMap<>();
    addInLlvmsOrder(entriesOf(rules, new Pools(), job), groups);
    return groups.values();
  }

  private static List<TableEntry> entriesOf(List<Rule> rules, Pools pools, Job job) {
    Opcodes opcodes = Machine.of(job).opcodes();
    List<TableEntry> entries = new ArrayList<>();
    for (int number = 0; number < rules.size(); number++) {
      Rule rule = rules.get(number);
      for (int variant = 0; variant < rule.variants().size(); variant++) {
        entries.add(new TableEntry(rule, number, variant, pools, opcodes));
      }
    }
    return entries;
  }

  /**
   * Brings the rules of each opcode together. One that keeps its order stays where it is listed,
   * and those between two such take LLVM's order.
   */
  private static List<TableEntry> inOrder(List<TableEntry> rules) {
    Map<String, List<TableEntry>> groups = new LinkedHashMap<>();
    int start = 0;
    for (int i = 0; i < rules.size(); i++) {
      if (rules.get(i).rule.keepsOrderAndFlags()) {
        addInLlvmsOrder(rules.subList(start, i), groups);
        addInLlvmsOrder(rules.subList(i, i + 1), groups);
        start = i + 1;
      }
    }
    addInLlvmsOrder(rules.subList(start, rules.size()), groups);
    List<TableEntry> ordered = new ArrayList<>();
    groups.values().forEach(ordered::addAll);
    return ordered;
  }

  /**
   * Adds rules to the groups of their opcodes: by priority, but those with fewer operands first.
   */
  private static void addInLlvmsOrder(
      List<TableEntry> rules, Map<String, List<TableEntry>> groups) {
    List<TableEntry> sorted = Priority.sorted(rules);
    for (TableEntry rule : sorted) {

      groups.putIfAbsent(rule.root.opcode(), new ArrayList<>());
    }
    sorted.sort(Comparator.comparingInt(rule -> rule.root.operands().size()));
    for (TableEntry rule : sorted) {
      requireNonNull(groups.get(rule.root.opcode())).add(rule);
    }
  }
}
