package com.example.warp;

import dev.jtablegen.Description;
import dev.jtablegen.Scope;
import dev.jtablegen.TableGen;
import dev.jtablegen.target.Target;

/** The whole target: one set of records, with a class for each subject. */
@TableGen
final class Warp implements Description {
  @Override
  public void describe(Scope td) {
    td.include(new MatrixOps());
    td.include(new AddressModes());
    td.include(new ImageIntrinsics());
    td.include(new MatrixIntrinsics());
    td.include(new RegisterFiles());
    Chips chips = Chips.declare(Target.of(td, "Warp"));
    td.include(new VectorAlu(chips));
    td.include(new Combines(chips));
  }
}
