package dev.jtablegen.machine.intrinsics;

import dev.jtablegen.backend.Job;
import dev.jtablegen.model.DefRecord;
import java.util.HashSet;
import java.util.Set;

/**
 * What decides the form of an instruction that calls an intrinsic.
 *
 * @param hasSideEffects whether it reads or writes memory, or is said to have other effects
 * @param immediates the parameters, from 0, that the instruction holds as numbers
 */
public record CallFacts(boolean hasSideEffects, boolean isConvergent, Set<Integer> immediates) {
  public static CallFacts of(Job job, DefRecord intrinsic) {
    Properties properties = new PropertyReader(job).read(intrinsic);
    Set<Integer> immediates = new HashSet<>();
    for (ArgumentAttribute attribute : properties.arguments()) {
      if (attribute.kind() == ArgumentAttribute.Kind.IMMEDIATE) {
        immediates.add(attribute.position() - 1);
      }
    }
    return new CallFacts(
        properties.memory() != MemoryEffects.NONE,
        (properties.flags() & FunctionAttribute.CONVERGENT.bit()) != 0,
        immediates);
  }

  /** The only opcode with which LLVM's machine verifier accepts the call. */
  public String opcode() {
    return "G_INTRINSIC"
        + (isConvergent ? "_CONVERGENT" : "")
        + (hasSideEffects ? "_W_SIDE_EFFECTS" : "");
  }
}
