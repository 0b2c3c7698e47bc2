package dev.jtablegen.machine.encoding;

import dev.jtablegen.machine.registers.Register;
import dev.jtablegen.machine.registers.RegisterClass;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;

/**
 * The members of a register class, by some bits of their encodings. Fields that hold the same bits
 * of one class share one of these.
 */
public final class RegisterCodes implements Coding {
  private final RegisterClass registerClass;
  private final long mask;
  private final Map<Long, Register> byCode = new LinkedHashMap<>();
  private final Map<Integer, Long> byNumber = new HashMap<>();
  private final List<Register> clash = new ArrayList<>();

  RegisterCodes(RegisterClass registerClass, long mask) {
    this.registerClass = registerClass;
    this.mask = mask;
    for (Register member : registerClass.members()) {
      long code = member.traits().encoding() & mask;
      byNumber.put(member.id(), code);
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

  /** The code of the register that has a number, if it is a member. */
  public OptionalLong codeOf(int number) {
    Long code = byNumber.get(number);
    return code == null ? OptionalLong.empty() : OptionalLong.of(code);
  }

  /** Two members that have one code; none if the codes tell all members apart. */
  public List<Register> clash() {
    return List.copyOf(clash);
  }
}
