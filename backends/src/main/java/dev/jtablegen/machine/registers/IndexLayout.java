package dev.jtablegen.machine.registers;

/** The indices that a register has. Registers with the same ones share a layout. */
final class IndexLayout {
  static final IndexLayout EMPTY = new IndexLayout(0, new int[0], new SubRegIndex[0]);

  final int id;

  /** Ascending. */
  final int[] indexIds;

  final SubRegIndex[] indices;

  IndexLayout(int id, int[] indexIds, SubRegIndex[] indices) {
    this.id = id;
    this.indexIds = indexIds;
    this.indices = indices;
  }
}
