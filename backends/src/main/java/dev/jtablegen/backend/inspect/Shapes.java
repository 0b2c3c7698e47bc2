package dev.jtablegen.backend.inspect;

import dev.jtablegen.model.AnyRecord;
import dev.jtablegen.model.ClassRecord;
import java.util.StringJoiner;

/** Spells what a record has besides its name and fields. */
final class Shapes {
  private Shapes() {}

  /** Its parameters and parents, as in {@code <int C:n = 1> : A, B}. */
  static String of(AnyRecord record) {
    StringJoiner parameters = new StringJoiner(", ", "<", ">").setEmptyValue("");
    if (record instanceof ClassRecord recordClass) {
      for (ClassRecord.Parameter parameter : recordClass.parameters()) {
        parameters.add(
            parameter.type() + " " + parameter.name() + " = " + parameter.defaultValue());
      }
    }
    StringJoiner parents = new StringJoiner(", ", " : ", "").setEmptyValue("");
    for (ClassRecord parent : record.parents()) {
      parents.add(parent.name());
    }
    return parameters.toString() + parents;
  }
}
