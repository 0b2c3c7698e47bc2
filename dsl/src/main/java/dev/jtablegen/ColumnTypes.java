package dev.jtablegen;

import dev.jtablegen.TableRows.Column;
import dev.jtablegen.model.ClassRecord;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.RecordSet;
import dev.jtablegen.syntax.TypeSyntax;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The {@code TypeOf_} fields of a table, which the Java types of its columns make plain. */
final class ColumnTypes {
  private ColumnTypes() {}

  /** For each column that needs one, {@code code} or the name of an enum. */
  static Map<String, String> of(List<Column> columns, RecordSet records) {
    Map<String, String> types = new LinkedHashMap<>();
    for (Column column : columns) {
      TypeSyntax type = column.field().type().toSyntax(column.location());
      while (type instanceof TypeSyntax.ListOf list) {
        type = list.element();
      }
      if (type == TypeSyntax.Primitive.CODE) {
        types.put(column.field().name(), "code");
      } else if (type instanceof TypeSyntax.Named named) {
        nearestEnum(named.name().text(), records)
            .ifPresent(found -> types.put(column.field().name(), found));
      }
    }
    return types;
  }

  /** The enum of a class, or else that of its nearest ancestor to have one. */
  private static Optional<String> nearestEnum(String className, RecordSet records) {
    List<? extends ClassRecord> ancestors =
        records.findClass(className).map(ClassRecord::superclasses).orElse(List.of());
    Optional<String> found = enumOf(className, records);
    for (int i = ancestors.size() - 1; i >= 0 && found.isEmpty(); i--) {
      found = enumOf(ancestors.get(i).name(), records);
    }
    return found;
  }

  static Optional<String> enumOf(String className, RecordSet records) {
    return records.instancesOf(EnumBuilder.GENERIC_ENUM.name()).stream()
        .filter(
            found ->
                found.findString(TableBuilder.FILTER_CLASS.name()).equals(Optional.of(className)))
        .map(DefRecord::name)
        .findFirst();
  }
}
