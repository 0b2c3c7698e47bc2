package dev.jtablegen.machine.intrinsics;

import dev.jtablegen.llvm.ArgumentAttribute;
import dev.jtablegen.llvm.FunctionAttribute;
import dev.jtablegen.llvm.MemoryEffects;
import java.util.List;

/**
 * What the properties of an intrinsic come to.
 *
 * @param flags the {@link FunctionAttribute#bit}s
 * @param memory the {@link MemoryEffects}
 * @param arguments sorted
 */
public record IntrinsicProperties(int flags, int memory, List<ArgumentAttribute> arguments) {
  public boolean has(FunctionAttribute attribute) {
    return (flags & attribute.bit()) != 0;
  }

  /** Whether a call reads or writes memory, or is said to have other effects. */
  public boolean hasSideEffects() {
    return memory != MemoryEffects.NONE;
  }

  /** Whether a call holds a parameter, counted from 0, as a number. */
  public boolean isImmediate(int parameter) {
    return parameter >= 0
        && arguments.contains(
            new ArgumentAttribute(parameter + 1, ArgumentAttribute.Kind.IMMEDIATE, 0, 0));
  }

  /** The only opcode with which LLVM's machine verifier accepts a call. */
  public String callOpcode() {
    return "G_INTRINSIC"
        + (has(FunctionAttribute.CONVERGENT) ? "_CONVERGENT" : "")
        + (hasSideEffects() ? "_W_SIDE_EFFECTS" : "");
  }
}
