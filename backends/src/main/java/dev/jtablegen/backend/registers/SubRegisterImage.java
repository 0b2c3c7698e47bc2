package dev.jtablegen.backend.registers;

/** The sub-registers that the members of a class have at one index, and the way back from them. */
final class SubRegisterImage {
  final IdSet subRegisters;

  private final RegisterClass outer;
  private final int[] subRegisterIds;

  /**
   * Whether every sub-register is numbered the same distance from its member, as in most tuples.
   */
  private final boolean evenlySpaced;

  private final int distance;

  /** Every member of the class must have the index. */
  SubRegisterImage(RegisterClass outer, SubRegIndex index) {
    this.outer = outer;
    Register[] members = outer.registers;
    subRegisterIds = new int[members.length];
    Layout layout = members[0].layout;
    int position = layout.positionOf(index);
    distance = members[0].subRegisters[position].id - members[0].id;
    int deviations = 0;
    for (int i = 0; i < members.length; i++) {
      Register member = members[i];
      if (member.layout != layout) {
        layout = member.layout;
        position = layout.positionOf(index);
      }
      subRegisterIds[i] = member.subRegisters[position].id;
      deviations |= subRegisterIds[i] - member.id - distance;
    }
    evenlySpaced = deviations == 0;
    subRegisters =
        evenlySpaced ? outer.members.shifted(distance) : IdSet.of(subRegisterIds, members.length);
  }

  /** The members that have some of the sub-registers. */
  IdSet membersWith(IdSet some) {
    if (evenlySpaced) {
      return some.shifted(-distance);
    }
    int[] ids = new int[subRegisterIds.length];
    int count = 0;
    for (int i = 0; i < ids.length; i++) {
      if (some.contains(subRegisterIds[i])) {
        ids[count++] = outer.registers[i].id;
      }
    }
    return IdSet.of(ids, count);
  }
}
