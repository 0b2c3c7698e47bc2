package dev.jtablegen.annotated;

import dev.jtablegen.Extension;
import dev.jtablegen.Field;
import dev.jtablegen.Index;
import dev.jtablegen.Scope;
import dev.jtablegen.Table;
import dev.jtablegen.TableBuilder;
import dev.jtablegen.Td;
import dev.jtablegen.diagnostics.DeclarationSite;
import dev.jtablegen.model.ClassRecord;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns one {@link Table} into calls of the fluent API. */
final class AnnotatedTable {
  private final Scope td;
  private final Texts texts;
  private final Table table;
  private final DeclarationSite site;
  private final String name;
  private final TableSource rows;

  AnnotatedTable(Scope td, Texts texts, RecordClasses classes, Class<?> type) {
    this.td = td;
    this.texts = texts;
    this.table = type.getAnnotation(Table.class);
    this.site = DeclarationSite.of(type).annotation(Table.class);
    this.name = table.name().isEmpty() ? type.getSimpleName() : table.name();
    this.rows = new TableSource(td, texts, classes, type, name);
  }

  void define() {
    Field<?>[] columns =
        table.columns().length == 0
            ? rows.fields().values().toArray(new Field<?>[0])
            : fields(table.columns(), site, "columns");
    Field<?>[] key = fields(table.key(), site, "key");
    List<Field<?>[]> indexKeys = new ArrayList<>();
    for (Index index : table.indexes()) {
      indexKeys.add(fields(index.key(), site.attribute("indexes", indexKeys.size()), "key"));
    }
    // A row holds the fields of its keys too.
    Stream.concat(Stream.of(columns, key), indexKeys.stream())
        .flatMap(Arrays::stream)
        .forEach(this::enumerate);
    TableBuilder builder = rows.table().columns(columns);
    if (key.length > 0) {
      at(site.attribute("key", 0), () -> builder.key(method(), key));
    } else if (!table.method().isEmpty()) {
      td.extension()
          .report(
              AnnotationProblem.MISPLACED_ANNOTATION.at(
                  texts.locate(site.attribute("method", 0)),
                  "'method' names the lookup by 'key', and this table has no key"));
    }
    if (table.earlyOut()) {
      at(site.attribute("earlyOut", 0), builder::earlyOut);
    }
    if (table.returnRange()) {
      at(site.attribute("returnRange", 0), builder::returnRange);
    }
    for (int i = 0; i < indexKeys.size(); i++) {
      Index index = table.indexes()[i];
      Field<?>[] indexKey = indexKeys.get(i);
      at(site.attribute("indexes", i), () -> builder.index(index.method(), indexKey));
      if (index.earlyOut()) {
        builder.earlyOut();
      }
      if (index.returnRange()) {
        builder.returnRange();
      }
    }
  }

  private String method() {
    if (!table.method().isEmpty()) {
      return table.method();
    }
    return Arrays.stream(table.key())
        .map(field -> Character.toUpperCase(field.charAt(0)) + field.substring(1))
        .collect(Collectors.joining("And", "findBy", ""));
  }

  private Field<?>[] fields(String[] names, DeclarationSite owner, String attribute) {
    Field<?>[] fields = new Field<?>[names.length];
    for (int i = 0; i < names.length; i++) {
      Field<?> field = rows.fields().get(Property.fieldName(names[i]));
      if (field == null) {
        throw AnnotationProblem.UNKNOWN_TABLE_FIELD
            .at(texts.locate(owner.attribute(attribute, i)), name, names[i])
            .suggesting(names[i], rows.fields().keySet())
            .toException();
      }
      fields[i] = field;
    }
    return fields;
  }

  /** A table holds a def as a constant of an enum, unless LLVM numbers its sort of def. */
  private void enumerate(Field<?> column) {
    rows.classOf(column)
        .filter(type -> !isNumbered(type, "Instruction") && !isNumbered(type, "Intrinsic"))
        .filter(type -> !Extension.hasEnum(type.name(), td.records()))
        .ifPresent(type -> td.enumeration(type.name() + "Enum", Td.recordClass(type.name())));
  }

  private static boolean isNumbered(ClassRecord type, String base) {
    return type.name().equals(base) || type.isSubclassOf(base);
  }

  private void at(DeclarationSite place, Runnable work) {
    td.extension().at(texts.locate(place), work);
  }
}
