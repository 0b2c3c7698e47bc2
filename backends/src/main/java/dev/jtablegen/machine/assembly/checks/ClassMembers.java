package dev.jtablegen.machine.assembly.checks;

import dev.jtablegen.backend.Job;
import dev.jtablegen.machine.registers.Register;
import dev.jtablegen.machine.registers.Registers;
import dev.jtablegen.model.DefRecord;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/** The members of register classes. A target that is never asked needs no registers. */
final class ClassMembers {
  private final Job job;
  private final Map<DefRecord, BitSet> ids = new HashMap<>();

  ClassMembers(Job job) {
    this.job = job;
  }

  /** Their ids, which the caller must not change. */
  BitSet of(DefRecord registerClass) {
    return ids.computeIfAbsent(registerClass, this::read);
  }

  boolean has(DefRecord registerClass, DefRecord register) {
    Register found = Registers.of(job).find(register);
    return found != null && of(registerClass).get(found.id());
  }

  private BitSet read(DefRecord registerClass) {
    BitSet members = new BitSet();
    for (Register member : Registers.of(job).membersOf(registerClass)) {
      members.set(member.id());
    }
    return members;
  }
}
