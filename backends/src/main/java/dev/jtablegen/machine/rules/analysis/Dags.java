package dev.jtablegen.machine.rules.analysis;

import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.Value;
import org.jspecify.annotations.Nullable;

/** Questions about the parts of a dag. */
final class Dags {
  private Dags() {}

  static boolean isDef(Value value, String name) {
    return value instanceof DefRecord def && def.name().equals(name);
  }

  /** The value, if it is a dag whose operator is the def of this name. */
  static Value.@Nullable Dag headedBy(Value value, String operator) {
    return value instanceof Value.Dag dag && isDef(dag.operator(), operator) ? dag : null;
  }

  static @Nullable DefRecord instanceOf(Value value, String className) {
    return value instanceof DefRecord def && def.isSubclassOf(className) ? def : null;
  }

  /** The name of an argument, or the empty string. */
  static String nameOf(Value.Dag dag, int index) {
    return dag.argumentName(index).orElse("");
  }
}
