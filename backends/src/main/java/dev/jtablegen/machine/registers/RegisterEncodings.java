package dev.jtablegen.machine.registers;

import dev.jtablegen.backend.Job;
import dev.jtablegen.model.DefRecord;

/** What the encoding of an instruction needs to know of registers. */
public final class RegisterEncodings {
  private RegisterEncodings() {}

  /**
   * How many low bits it takes to encode the members of a class. Those above are the same in all,
   * so a decoder knows them.
   */
  public static int widthOf(Job job, DefRecord registerClass) {
    int varying = 0;
    Register[] members = RegisterInfo.of(job).membersOf(registerClass);
    for (Register member : members) {
      varying |= member.traits.encoding() ^ members[0].traits.encoding();
    }
    return Integer.SIZE - Integer.numberOfLeadingZeros(varying);
  }
}
