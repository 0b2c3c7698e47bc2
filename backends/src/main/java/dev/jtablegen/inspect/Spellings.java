package dev.jtablegen.inspect;

import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.model.AnyRecord;
import dev.jtablegen.model.ClassRecord;
import java.util.StringJoiner;

/** How both reports spell what they show. */
final class Spellings {
  private Spellings() {}

  /** A record's parameters and parents, as in {@code <int C:n = 1> : A, B}. */
  static String shape(AnyRecord record) {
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

  static String place(Location location) {
    return location.file() + ":" + location.line();
  }

  static String oneLine(String text) {
    return text.replace("\r", "\\r").replace("\n", "\\n");
  }
}
