package dev.jtablegen.machine.intrinsics;

import java.util.List;

/**
 * What the properties of an intrinsic come to.
 *
 * @param flags the {@link FunctionAttribute#bit}s
 * @param memory the {@link MemoryEffects}
 * @param arguments sorted
 */
record Properties(int flags, int memory, List<ArgumentAttribute> arguments) {}
