package dev.jtablegen.generate.registers.java;

import static com.palantir.javapoet.TypeName.INT;

import dev.jtablegen.emit.java.GeneratedType;
import dev.jtablegen.machine.types.HwModes;
import java.util.Objects;

/** Adds queries whose answers depend on the hardware mode. */
record ByMode(GeneratedType type, HwModes modes) {
  /**
   * Adds a query for the default mode and, if the target has others, one that takes a mode last.
   *
   * @param table has one entry for each mode of each {@code row}
   */
  void query(String method, String javadoc, String table, String row, String... ints) {
    String first = modes.count() == 1 ? row : row + " * " + modes.count();
    type.query(INT, method, javadoc, ints).addStatement("return $L[$L]", table, first);
    if (modes.count() > 1) {
      type.query(INT, method, "The same in a hardware mode.", ints)
          .addParameter(int.class, "mode")
          .addStatement(
              "return $L[$L + $T.checkIndex(mode, $L)]",
              table,
              first,
              Objects.class,
              modes.count());
    }
  }
}
