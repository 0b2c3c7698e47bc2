package dev.jtablegen.backend.registers;

/** For each index, the real registers that have it, and the sub-registers that are found at it. */
final class IndexUses {
  private final IdSet[] holders;
  private final IdSet[] found;

  IndexUses(RegisterGraph graph, SubRegIndices indices) {
    int words = graph.idLimit() / Long.SIZE + 1;
    long[][] holderBits = new long[indices.idLimit()][words];
    long[][] foundBits = new long[indices.idLimit()][words];
    for (Register register : graph.registers) {
      int[] indexIds = register.layout.indexIds;
      for (int i = 0; i < indexIds.length && !register.traits.artificial(); i++) {
        int inner = register.subRegisters[i].id;
        holderBits[indexIds[i]][register.id >> 6] |= 1L << register.id;
        foundBits[indexIds[i]][inner >> 6] |= 1L << inner;
      }
    }
    holders = new IdSet[holderBits.length];
    found = new IdSet[foundBits.length];
    for (int id = 0; id < holders.length; id++) {
      holders[id] = IdSet.ofWords(holderBits[id]);
      found[id] = IdSet.ofWords(foundBits[id]);
    }
  }

  IdSet holders(SubRegIndex index) {
    return holders[index.id];
  }

  IdSet foundAt(SubRegIndex index) {
    return found[index.id];
  }
}
