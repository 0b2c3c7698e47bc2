package dev.jtablegen.machine.rules;

import dev.jtablegen.model.DefRecord;
import java.util.List;

/**
 * The {@code MIFlags} of a pattern. A new instruction copies, then sets, then clears.
 *
 * @param copiedFrom the names of matched instructions
 */
public record Flags(List<DefRecord> set, List<DefRecord> clear, List<String> copiedFrom) {
  public static final Flags NONE = new Flags(List.of(), List.of(), List.of());

  /** The name of a flag in C++. */
  public static String enumeratorOf(DefRecord flag) {
    return flag.getString("EnumName");
  }
}
