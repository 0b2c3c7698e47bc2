package dev.jtablegen.generate.combiner.table;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Neighbouring blocks that each began by asking for another opcode, or another type of one operand.
 * No two ask for the same, so one jump finds the only block that can match.
 *
 * <p>It follows the algorithm of LLVM's GlobalISel match table (Apache-2.0 WITH LLVM-exception),
 * because the result shows in the output, which must equal llvm-tblgen's.
 */
final class SwitchBlock implements Block {
  private record Case(String label, Block block) {}

  private final int operand;
  private final SortedMap<Integer, Case> cases;

  private SwitchBlock(int operand, SortedMap<Integer, Case> cases) {
    this.operand = operand;
    this.cases = cases;
    for (Case each : cases.values()) {
      each.block().dropFirst();
    }
  }

  /** Joins each run of blocks that can be told apart by one jump. */
  static List<Block> joinRuns(List<Block> blocks, Pools pools) {
    List<Block> joined = new ArrayList<>();
    int start = 0;
    while (start < blocks.size()) {
      TableCheck.Choice first = choiceOf(blocks.get(start));
      SortedMap<Integer, Case> cases = new TreeMap<>();
      for (Block block : blocks.subList(start, blocks.size())) {
        TableCheck.Choice choice = choiceOf(block);
        if (first == null || choice == null || choice.operand() != first.operand()) {
          break;
        }
        int value = choice.operand() < 0 ? choice.key() : pools.typeId(choice.key());
        if (cases.putIfAbsent(value, new Case(choice.label(), block)) != null) {
          break;
        }
      }
      joined.add(
          first != null && cases.size() > 1
              ? new SwitchBlock(first.operand(), cases)
              : blocks.get(start));
      start += Math.max(1, cases.size());
    }
    return joined;
  }

  static TableCheck.@Nullable Choice choiceOf(Block block) {
    TableCheck first = block.first();
    return first == null ? null : first.choice();
  }

  @Override
  public @Nullable TableCheck first() {
    return null;
  }

  @Override
  public void dropFirst() {
    throw new IllegalStateException("a switch shares no check");
  }

  @Override
  public void writeTo(Listing listing) {
    int firstLabel = listing.newLabels(cases.size() + 1);
    int otherwise = firstLabel + cases.size();
    int label = firstLabel;
    TableLine header =
        operand < 0
            ? TableLine.of("GIM_SwitchOpcode").index("MI", 0)
            : TableLine.of("GIM_SwitchType").index("MI", 0).index("Op", operand);
    TableLine line =
        header
            .note("[")
            .value(2, cases.firstKey())
            .value(2, cases.lastKey() + 1L)
            .note(")")
            .note("default:")
            .jumpTo(otherwise);
    for (int value = cases.firstKey(); value <= cases.lastKey(); value++) {
      Case taken = cases.get(value);
      if (taken == null) {
        line.value(4, 0);
      } else {
        listing.add(line);
        line = new TableLine().note(taken.label()).jumpTo(label++);
      }
    }
    listing.add(line);
    label = firstLabel;
    for (Case each : cases.values()) {
      listing.place(label++);
      each.block().writeTo(listing);
      listing.add(TableLine.of("GIM_Reject"));
    }
    listing.place(otherwise);
  }
}
