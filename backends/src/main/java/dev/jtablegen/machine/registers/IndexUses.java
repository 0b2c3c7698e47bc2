package dev.jtablegen.machine.registers;

import dev.jtablegen.machine.sets.IdSet;

/** For each index, the real registers that have it, and the sub-registers that are found at it. */
final class IndexUses {
  private final IdSet[] holders;
  private final IdSet[] found;

  /** For each index id, the id of the sub-register of each register from its first holder on. */
  private final char[][] subRegisterIds;

  private final int[] firstHolders;

  IndexUses(RegisterGraph graph, SubRegIndices indices) {
    int limit = indices.idLimit();
    firstHolders = new int[limit];
    int[] lastHolders = new int[limit];
    for (Register register : graph.registers) {
      for (int index : register.layout.indexIds) {
        firstHolders[index] = firstHolders[index] == 0 ? register.id : firstHolders[index];
        lastHolders[index] = register.id;
      }
    }
    subRegisterIds = new char[limit][];
    for (int index = 0; index < limit; index++) {
      subRegisterIds[index] = new char[lastHolders[index] - firstHolders[index] + 1];
    }
    int words = graph.idLimit() / Long.SIZE + 1;
    long[][] holderBits = new long[limit][words];
    long[][] foundBits = new long[limit][words];
    for (Register register : graph.registers) {
      if (!register.traits.artificial()) {
        enter(register, holderBits, foundBits);
      }
    }
    holders = new IdSet[limit];
    found = new IdSet[limit];
    for (int index = 0; index < limit; index++) {
      holders[index] = IdSet.ofWords(0, holderBits[index]);
      found[index] = IdSet.ofWords(0, foundBits[index]);
    }
  }

  IdSet holders(SubRegIndex index) {
    return holders[index.id];
  }

  IdSet foundAt(SubRegIndex index) {
    return found[index.id];
  }

  /** Every member of the class must have the index. */
  Image imageOf(RegisterClass outer, SubRegIndex index) {
    return new Image(outer, subRegisterIds[index.id], firstHolders[index.id]);
  }

  private void enter(Register register, long[][] holderBits, long[][] foundBits) {
    int[] indexIds = register.layout.indexIds;
    for (int i = 0; i < indexIds.length; i++) {
      int index = indexIds[i];
      int inner = register.subRegisters[i].id;
      subRegisterIds[index][register.id - firstHolders[index]] = (char) inner;
      holderBits[index][register.id >> 6] |= 1L << register.id;
      foundBits[index][inner >> 6] |= 1L << inner;
    }
  }

  /** The sub-registers that the members of a class have at one index, and the way back. */
  static final class Image {
    final IdSet subRegisters;

    private final int[] members;
    private final char[] table;
    private final int tableStart;
    private final int distance;

    /** Whether each sub-register is numbered that distance from its member, as in most tuples. */
    private final boolean evenlySpaced;

    private Image(RegisterClass outer, char[] table, int tableStart) {
      this.members = outer.memberIds;
      this.table = table;
      this.tableStart = tableStart;
      distance = table[members[0] - tableStart] - members[0];
      int even = 0;
      while (even < members.length
          && table[members[even] - tableStart] - members[even] == distance) {
        even++;
      }
      evenlySpaced = even == members.length;
      subRegisters = evenlySpaced ? outer.members.shifted(distance) : gather();
    }

    /** The members that have some of the sub-registers. */
    IdSet membersWith(IdSet some) {
      if (evenlySpaced) {
        return some.shifted(-distance);
      }
      int firstWord = members[0] >> 6;
      long[] words = new long[(members[members.length - 1] >> 6) - firstWord + 1];
      for (int member : members) {
        if (some.contains(table[member - tableStart])) {
          words[(member >> 6) - firstWord] |= 1L << member;
        }
      }
      return IdSet.ofWords(firstWord, words);
    }

    private IdSet gather() {
      int[] ids = new int[members.length];
      for (int i = 0; i < ids.length; i++) {
        ids[i] = table[members[i] - tableStart];
      }
      return IdSet.of(ids);
    }
  }
}
