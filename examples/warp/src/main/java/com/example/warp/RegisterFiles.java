package com.example.warp;

import static dev.jtablegen.target.ValueType.F32;
import static dev.jtablegen.target.ValueType.I32;
import static dev.jtablegen.target.ValueType.I64;

import dev.jtablegen.Description;
import dev.jtablegen.Scope;
import dev.jtablegen.target.Target;

/** Scalar registers in aligned runs, vector registers in runs from anywhere, and the lane mask. */
final class RegisterFiles implements Description {
  @Override
  public void describe(Scope td) {
    var target = Target.of(td, "Warp");

    var scalars = target.registers("s", 32, I32);
    var pairs = scalars.tuples(2).alignedTo(2);
    var runs = scalars.tuples(4, 8).alignedTo(4);

    var vectors = target.registers("v", 64, I32, F32).encodedFrom(256);
    var fragments = vectors.tuples(2, 3, 4, 8);

    var low = target.register("exec_lo").encoding(126);
    var high = target.register("exec_hi").encoding(127);
    var exec = target.register("exec").encoding(126).madeOf(I32, low, high);
    var masks = target.registerClass("LaneMask", I64, pairs, exec);

    target.registerBank("Scalar", scalars, masks, runs);
    target.registerBank("Vector", vectors, fragments);
    target.calleeSaved("Kept", scalars.range(16, 31));
  }
}
