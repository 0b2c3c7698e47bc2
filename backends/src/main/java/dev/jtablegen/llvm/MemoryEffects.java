package dev.jtablegen.llvm;

import dev.jtablegen.model.DefRecord;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * LLVM's encoding of what a function does to memory: a bit for reading and one for writing, for
 * each of argument memory, inaccessible memory, errno and all other memory, from the lowest bits
 * up. While properties are summed up, LLVM 22's two kinds of target memory follow.
 */
public final class MemoryEffects {
  public static final int NONE = 0;
  public static final int ANY = 0b11_11_11_11;
  public static final int UNLIMITED = 0b11_11_11_11_11_11;
  private static final int READS = 0b01_01_01_01_01_01;
  private static final int WRITES = 0b10_10_10_10_10_10;
  private static final int ARGUMENTS = 0b11;
  private static final int INACCESSIBLE = 0b11 << 2;
  private static final int TARGET_0 = 0b11 << 8;
  private static final int TARGET_1 = 0b11 << 10;

  private static final Map<String, Integer> LIMITS =
      Map.of(
          "IntrNoMem", NONE,
          "IntrReadMem", READS,
          "IntrWriteMem", WRITES,
          "IntrArgMemOnly", ARGUMENTS,
          "IntrInaccessibleMemOnly", INACCESSIBLE,
          "IntrInaccessibleMemOrArgMemOnly", ARGUMENTS | INACCESSIBLE);

  private static final Map<String, Integer> LOCATIONS =
      Map.of("InaccessibleMem", INACCESSIBLE, "TargetMem0", TARGET_0, "TargetMem1", TARGET_1);

  private MemoryEffects() {}

  /** What a property leaves possible, if it is about memory. */
  public static @Nullable Integer limitOf(DefRecord property) {
    if (!property.has("MemLoc")) {
      return LIMITS.get(property.name());
    }
    int limit = property.isSubclassOf("IntrRead") ? WRITES : READS;
    for (DefRecord location : property.getDefs("MemLoc")) {
      limit |= LOCATIONS.getOrDefault(location.name(), UNLIMITED);
    }
    return limit;
  }

  /** Counts target memory as inaccessible memory, since a program can reach neither. */
  public static int narrow(int effects) {
    return (effects & ANY) | (effects & TARGET_0) >> 6 | (effects & TARGET_1) >> 8;
  }
}
