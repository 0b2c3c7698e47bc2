package com.example.warp;

import static dev.jtablegen.Td.bit;
import static dev.jtablegen.Td.bits;
import static dev.jtablegen.Td.rec;
import static dev.jtablegen.target.ArgumentProperty.IMMEDIATE;
import static dev.jtablegen.target.IntrinsicProperty.NO_MEMORY;
import static dev.jtablegen.target.IntrinsicProperty.ONLY_READS;
import static dev.jtablegen.target.IntrinsicProperty.ONLY_WRITES;
import static dev.jtablegen.target.IrType.ANY_FLOAT;
import static dev.jtablegen.target.ValueType.F32;
import static dev.jtablegen.target.ValueType.I32;

import dev.jtablegen.BitField;
import dev.jtablegen.BitsField;
import dev.jtablegen.Description;
import dev.jtablegen.RecField;
import dev.jtablegen.Scope;
import dev.jtablegen.target.Axis;
import dev.jtablegen.target.Target;
import java.util.List;

/** Every image operation in every dimension, and a table of those that take a channel mask. */
final class ImageIntrinsics implements Description {
  private enum Op {
    LOAD,
    STORE,
    SAMPLE,
    SIZE
  }

  private record Dim(String name, int coordinates) {}

  private static final Dim BUFFER = new Dim("buffer", 1);
  private static final List<Dim> DIMS =
      List.of(BUFFER, new Dim("1d", 1), new Dim("2d", 2), new Dim("3d", 3));

  private static final RecField INTRINSIC = rec("Intrinsic", "intrinsic");
  private static final BitsField COORDINATES = bits(2, "coordinates");
  private static final BitField WRITES = bit("writes");

  @Override
  public void describe(Scope td) {
    var warp = Target.of(td, "Warp").intrinsics();
    var masked = td.recordClass("MaskedImageOp", INTRINSIC, COORDINATES, WRITES);
    var op = Axis.of("op", Op.class);
    var dim = Axis.of("dim", DIMS).spelt(Dim::name);

    warp.family("image.{op}.{dim}", op, dim)
        .where(image -> image.get(op) != Op.SAMPLE || !image.get(dim).equals(BUFFER))
        .declare(
            (intrinsic, image) -> {
              if (image.get(op) == Op.SIZE) {
                intrinsic.returns(I32.vector(4)).takes(I32.vector(8)).with(NO_MEMORY);
                return;
              }
              int coordinates = image.get(dim).coordinates();
              boolean writes = image.get(op) == Op.STORE;
              intrinsic
                  .takes(I32, I32.vector(8)) // the channel mask and the image
                  .takes(coordinates, image.get(op) == Op.SAMPLE ? F32 : I32)
                  .argument(0, IMMEDIATE)
                  .row(masked, coordinates, writes);
              if (writes) {
                intrinsic.takes(ANY_FLOAT).with(ONLY_WRITES);
              } else {
                intrinsic.returns(ANY_FLOAT).with(ONLY_READS);
              }
            });

    td.table("MaskedImageOps", masked.instances())
        .columns(INTRINSIC, COORDINATES, WRITES)
        .key("findMasked", INTRINSIC)
        .earlyOut();
  }
}
