package dev.jtablegen.generate.combiner.table;

import static java.util.Objects.requireNonNull;

import dev.jtablegen.backend.Job;
import dev.jtablegen.machine.Machine;
import dev.jtablegen.machine.instructions.Opcodes;
import dev.jtablegen.machine.rules.Combiner;
import dev.jtablegen.machine.rules.Rule;
import dev.jtablegen.machine.rules.analysis.CombinerProblem;
import dev.jtablegen.machine.rules.analysis.Outranking;
import java.util.ArrayList;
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
public final class MatchTable {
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

  /** Reports, for each opcode, two rules that keep their order and that llvm-tblgen would swap. */
  public static void checkLlvmKeepsOrder(Combiner combiner, Job job) {
    List<Rule> listed = combiner.rules().stream().filter(Rule::keepsOrderAndFlags).toList();
    Map<String, List<TableEntry>> groups = new LinkedHashMap<>();
    addInLlvmsOrder(entriesOf(listed, new Pools(), job), groups);
    for (List<TableEntry> tried : groups.values()) {
      for (int i = 1; i < tried.size(); i++) {
        if (tried.get(i).number < tried.get(i - 1).number) {
          Rule later = tried.get(i - 1).rule;
          job.diagnostics()
              .report(
                  CombinerProblem.ORDER_NOT_KEPT
                      .about(tried.get(i).rule.def(), later.name())
                      .withNote(later.def().location(), "the later rule is here"));
          break;
        }
      }
    }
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
