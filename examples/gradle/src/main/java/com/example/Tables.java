package com.example;

import dev.jtablegen.Description;
import dev.jtablegen.Scope;
import dev.jtablegen.TableGen;

/** Has javac generate what {@code Opcodes.td} describes. */
@TableGen
final class Tables implements Description {
  @Override
  public void describe(Scope td) {
    td.include("Opcodes.td");
  }
}
