package dev.jtablegen.generate.registers.java;

import static com.palantir.javapoet.TypeName.INT;

import dev.jtablegen.emit.java.GeneratedMethod;
import dev.jtablegen.emit.java.GeneratedType;
import dev.jtablegen.machine.types.HwModes;

/** Adds queries whose answers depend on the hardware mode. */
record ByMode(GeneratedType type, HwModes modes) {
  /**
   * Returns a query for the default mode. If there are others, one that takes a mode follows.
   *
   * @param table has one entry for each mode of each {@code row}
   */
  GeneratedMethod query(String method, String table, String row, String... ints) {
    String first = table + "[" + (modes.count() == 1 ? row : row + " * " + modes.count());
    GeneratedMethod byDefault = type.query(INT, method, ints).code("return " + first + "];");
    if (modes.count() > 1) {
      type.query(INT, method, ints)
          .takes(int.class, "mode")
          .doc("The same in a hardware mode.")
          .returns(first + " + ${Objects}.checkIndex(mode, " + modes.count() + ")]");
    }
    return byDefault;
  }
}
