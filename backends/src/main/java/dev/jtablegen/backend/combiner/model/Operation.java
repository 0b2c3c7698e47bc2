package dev.jtablegen.backend.combiner.model;

import dev.jtablegen.backend.instructions.Opcode;
import dev.jtablegen.model.DefRecord;
import org.jspecify.annotations.Nullable;

/**
 * What an instruction does: an opcode and, if that calls one, an intrinsic.
 *
 * @param isPure whether it gives the same results wherever it is put, and does nothing else
 */
public record Operation(Opcode opcode, @Nullable DefRecord intrinsic, boolean isPure) {
  /** The def that a pattern names. */
  public DefRecord def() {
    return intrinsic == null ? opcode.def() : intrinsic;
  }

  public String name() {
    return def().name();
  }

  public Opcode.Kind kindOf(int index, int count) {
    return intrinsic == null ? opcode.kindOf(index, count) : Opcode.Kind.UNKNOWN;
  }
}
