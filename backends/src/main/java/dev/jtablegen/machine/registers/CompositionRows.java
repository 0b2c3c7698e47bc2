package dev.jtablegen.machine.registers;

import dev.jtablegen.machine.sets.BitSets;
import java.util.ArrayList;
import java.util.List;

/**
 * The table of compositions, with one row for all outer indices that agree wherever both compose.
 * Rows are indexed by inner id and hold composite ids, or 0.
 */
public final class CompositionRows {
  public final List<int[]> rows = new ArrayList<>();

  /** For each outer id, its row. */
  public final int[] rowOf;

  public CompositionRows(Registers registers) {
    rowOf = new int[registers.indexLimit()];
    for (SubRegIndex outer : registers.indices()) {
      int[] inners = BitSets.toArray(outer.inners);
      List<SubRegIndex> composites = outer.composites();
      int row = 0;
      while (row < rows.size() && !agrees(rows.get(row), inners, composites)) {
        row++;
      }
      if (row == rows.size()) {
        rows.add(new int[registers.indexLimit()]);
      }
      for (int i = 0; i < inners.length; i++) {
        rows.get(row)[inners[i]] = composites.get(i).id();
      }
      rowOf[outer.id()] = row;
    }
  }

  private static boolean agrees(int[] row, int[] inners, List<SubRegIndex> composites) {
    for (int i = 0; i < inners.length; i++) {
      if (row[inners[i]] != 0 && row[inners[i]] != composites.get(i).id()) {
        return false;
      }
    }
    return true;
  }
}
