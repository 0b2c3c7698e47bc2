package com.example.warp;

import dev.jtablegen.Description;
import dev.jtablegen.Scope;
import dev.jtablegen.TableGen;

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
    td.include(new Combines());
  }
}
