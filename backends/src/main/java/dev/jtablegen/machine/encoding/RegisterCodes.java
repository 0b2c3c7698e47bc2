package dev.jtablegen.machine.encoding;

import dev.jtablegen.machine.registers.Register;
import dev.jtablegen.machine.registers.RegisterClass;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;

/**
 * The members of a register class, by some bits of their encodings. Fields that hold the same bits
 * of one class share one of these.
 */
public final class RegisterCodes implements Coding {
  private final RegisterClass registerClass;
  private final long mask;
  private final Map<Long, Register> byCode = new LinkedHashMap<>();
  private final Set<Long> offsets = new HashSet<>();
  private final List<Register> clash = new ArrayList<>();

  RegisterCodes(RegisterClass registerClass, long mask) {
    this.registerClass = registerClass;
    this.mask = mask;
    for (Register member : registerClass.members()) {
      long code = member.traits().encoding() & mask;
      offsets.add(member.id() - code);
      Register rival = byCode.putIfAbsent(code, member);
      if (rival != null && clash.isEmpty()) {
        clash.addAll(List.of(rival, member));
      }
    }
  }

  public RegisterClass registerClass() {
    return registerClass;
  }

  /** The bits of an encoding that make its code. */
  public long mask() {
    return mask;
  }

  /** Each member by its encoding under the {@link #mask}; of several with one code, the first. */
  public Map<Long, Register> byCode() {
    return Collections.unmodifiableMap(byCode);
  }

  /** What to add to any member's code to get its number, if that is the same for all. */
  public OptionalLong offset() {
    return offsets.size() == 1 ? OptionalLong.of(offsets.iterator().next()) : OptionalLong.empty();
  }

  /** Two members that have one code; none if the codes tell all members apart. */
  public List<Register> clash() {
    return List.copyOf(clash);
  }
}
