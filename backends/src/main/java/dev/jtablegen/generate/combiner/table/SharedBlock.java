package dev.jtablegen.generate.combiner.table;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Neighbouring blocks, behind the checks that all of them began with. A shared check reads only the
 * root, as no other instruction has been looked up yet.
 *
 * <p>It follows the algorithm of LLVM's GlobalISel match table (Apache-2.0 WITH LLVM-exception),
 * because the result shows in the output, which must equal llvm-tblgen's.
 */
final class SharedBlock implements Block {
  private final Deque<TableCheck> shared = new ArrayDeque<>();
  private List<Block> members;

  private SharedBlock(List<Block> members) {
    this.members = new ArrayList<>(members);
    for (TableCheck next = members.get(0).first();
        next != null && runFrom(members, 0) == members.size();
        next = members.get(0).first()) {
      shared.add(next);
      for (Block member : members) {
        member.dropFirst();
      }
    }
  }

  /** Joins each run of blocks that begin with the same check. */
  static List<Block> joinRuns(List<Block> blocks) {
    List<Block> joined = new ArrayList<>();
    int start = 0;
    while (start < blocks.size()) {
      int end = runFrom(blocks, start);
      joined.add(
          end - start == 1 ? blocks.get(start) : new SharedBlock(blocks.subList(start, end)));
      start = end;
    }
    return joined;
  }

  private static int runFrom(List<Block> blocks, int start) {
    TableCheck first = blocks.get(start).first();
    int end = start + 1;
    while (first != null && end < blocks.size() && first.isSharedWith(blocks.get(end).first())) {
      end++;
    }
    return end;
  }

  /** Joins the members in turn, once those that begin with the result's type are sorted by it. */
  void joinMembers(Pools pools) {
    int start = 0;
    for (int end = 0; end <= members.size(); end++) {
      if (end == members.size() || resultType(members.get(end)) < 0) {
        if (end - start > 1) {
          members.subList(start, end).sort(Comparator.comparingInt(SharedBlock::resultType));
        }
        start = end + 1;
      }
    }
    members = SwitchBlock.joinRuns(joinRuns(members), pools);
  }

  private static int resultType(Block block) {
    TableCheck.Choice choice = SwitchBlock.choiceOf(block);
    return choice != null && choice.operand() == 0 ? choice.key() : -1;
  }

  @Override
  public @Nullable TableCheck first() {
    return shared.peek();
  }

  @Override
  public void dropFirst() {
    shared.remove();
  }

  @Override
  public void writeTo(Listing listing) {
    int label = shared.isEmpty() ? -1 : listing.beginTry("");
    for (TableCheck check : shared) {
      listing.add(check.line());
    }
    for (Block member : members) {
      member.writeTo(listing);
    }
    if (label >= 0) {
      listing.add(TableLine.of("GIM_Reject"));
      listing.endTry(label);
    }
  }
}
