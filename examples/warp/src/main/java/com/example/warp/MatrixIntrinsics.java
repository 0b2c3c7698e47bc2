package com.example.warp;

import static dev.jtablegen.target.ArgumentProperty.NO_CAPTURE;
import static dev.jtablegen.target.IntrinsicProperty.ARGUMENT_MEMORY_ONLY;
import static dev.jtablegen.target.IntrinsicProperty.CONVERGENT;
import static dev.jtablegen.target.IntrinsicProperty.ONLY_READS;
import static dev.jtablegen.target.IntrinsicProperty.ONLY_WRITES;
import static dev.jtablegen.target.IrType.ANY_POINTER;
import static dev.jtablegen.target.ValueType.F16;
import static dev.jtablegen.target.ValueType.F32;
import static dev.jtablegen.target.ValueType.I32;

import dev.jtablegen.Description;
import dev.jtablegen.Scope;
import dev.jtablegen.target.Axis;
import dev.jtablegen.target.Target;
import java.util.List;

/** The loads and stores of matrix fragments: geometry by fragment by layout. */
final class MatrixIntrinsics implements Description {
  @Override
  public void describe(Scope td) {
    var warp = Target.of(td, "Warp").intrinsics();
    var geom = Axis.of("geom", List.of("m16n16k16", "m8n8k32"));
    var frag = Axis.of("frag", List.of("a", "b", "c"));
    var layout = Axis.of("layout", List.of("row", "col"));

    // The narrow geometry reads a only by rows, and b only by columns.
    var unsupported = List.of("matrix.m8n8k32.load.a.col", "matrix.m8n8k32.load.b.row");
    warp.family("matrix.{geom}.load.{frag}.{layout}", geom, frag, layout)
        .where(load -> !unsupported.contains(load.name()))
        .declare(
            (intrinsic, load) ->
                intrinsic
                    .returns((load.get(frag).equals("c") ? F32 : F16).vector(8))
                    .takes(ANY_POINTER, I32)
                    .with(ONLY_READS, ARGUMENT_MEMORY_ONLY, CONVERGENT)
                    .argument(0, NO_CAPTURE));

    warp.family("matrix.{geom}.store.d.{layout}", geom, layout)
        .declare(
            (intrinsic, store) ->
                intrinsic
                    .takes(ANY_POINTER, I32, F32.vector(8))
                    .with(ONLY_WRITES, ARGUMENT_MEMORY_ONLY, CONVERGENT)
                    .argument(0, NO_CAPTURE));
  }
}
