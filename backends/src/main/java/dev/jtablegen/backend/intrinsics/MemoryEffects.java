package dev.jtablegen.backend.intrinsics;

import java.util.Map;

/**
 * LLVM's encoding of what a function does to memory: a bit for reading and one for writing, for
 * each of argument memory, inaccessible memory, errno and all other memory, from the lowest bits
 * up.
 */
final class MemoryEffects {
  static final int NONE = 0;
  static final int ANY = 0b11_11_11_11;
  private static final int READS = 0b01_01_01_01;
  private static final int WRITES = 0b10_10_10_10;

  /** What each property leaves possible. */
  static final Map<String, Integer> LIMITS =
      Map.of(
          "IntrNoMem",
          NONE,
          "IntrReadMem",
          READS,
          "IntrWriteMem",
          WRITES,
          "IntrArgMemOnly",
          0b00_00_00_11,
          "IntrInaccessibleMemOnly",
          0b00_00_11_00,
          "IntrInaccessibleMemOrArgMemOnly",
          0b00_00_11_11);

  private MemoryEffects() {}
}
