package dev.jtablegen.machine.target;

import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.Value;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Questions about the parts of a dag. */
public final class Dags {
  /** An argument of a dag. A missing name is empty. */
  public record Argument(Value value, String name) {}

  private Dags() {}

  /** The arguments, with each that is a dag replaced by its own, as are the parts of an operand. */
  public static List<Argument> flatten(Value.Dag dag) {
    List<Argument> flat = new ArrayList<>();
    for (int i = 0; i < dag.arguments().size(); i++) {
      if (dag.arguments().get(i) instanceof Value.Dag parts) {
        flat.addAll(flatten(parts));
      } else {
        flat.add(new Argument(dag.arguments().get(i), nameOf(dag, i)));
      }
    }
    return flat;
  }

  public static boolean isDef(Value value, String name) {
    return value instanceof DefRecord def && def.name().equals(name);
  }

  /** The value, if it is a dag whose operator is the def of this name. */
  public static Value.@Nullable Dag headedBy(Value value, String operator) {
    return value instanceof Value.Dag dag && isDef(dag.operator(), operator) ? dag : null;
  }

  public static @Nullable DefRecord instanceOf(Value value, String className) {
    return value instanceof DefRecord def && def.isSubclassOf(className) ? def : null;
  }

  /** The name of an argument, or the empty string. */
  public static String nameOf(Value.Dag dag, int index) {
    return dag.argumentName(index).orElse("");
  }
}
