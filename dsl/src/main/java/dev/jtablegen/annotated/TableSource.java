package dev.jtablegen.annotated;

import dev.jtablegen.Code;
import dev.jtablegen.Extension;
import dev.jtablegen.Field;
import dev.jtablegen.RecClass;
import dev.jtablegen.RecList;
import dev.jtablegen.RecordClass;
import dev.jtablegen.Scope;
import dev.jtablegen.Table;
import dev.jtablegen.TableBuilder;
import dev.jtablegen.Td;
import dev.jtablegen.TdType;
import dev.jtablegen.diagnostics.DeclarationSite;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.model.ClassRecord;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.RecordSet;
import dev.jtablegen.model.Type;
import dev.jtablegen.model.UniqueNames;
import dev.jtablegen.model.Value;
import dev.jtablegen.syntax.Expression;
import dev.jtablegen.syntax.Identifier;
import dev.jtablegen.syntax.Member;
import dev.jtablegen.syntax.Operator;
import dev.jtablegen.syntax.Statement;
import dev.jtablegen.syntax.TypeSyntax;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The rows of a {@link Table}: chosen, filtered, and extended by its computed columns. */
final class TableSource {

  private final Scope td;
  private final Texts texts;
  private final String name;
  private final DeclarationSite site;
  private final Set<String> codeFields = new HashSet<>();
  private final Map<String, Field<?>> fields = new LinkedHashMap<>();

  /** The variable for the def of a row, which gives way to a field of its name. */
  private final String rowVariable;

  private ClassRecord rowClass;

  /** Null where the rows are all the defs of the class, even later ones. */
  private @Nullable Expression list;

  TableSource(Scope td, Texts texts, RecordClasses classes, Class<?> type, String name) {
    this.td = td;
    this.texts = texts;
    this.name = name;
    this.site = DeclarationSite.of(type).annotation(Table.class);
    Table table = type.getAnnotation(Table.class);
    ClassRecord chosen = choose(table, type, classes);
    this.rowClass = chosen;
    boolean isOfWholeClass = list == null;
    this.rowVariable = new UniqueNames(word -> !chosen.has(word)).claim("row");
    if (!table.where().isEmpty()) {
      filter(texts.expression(table.where(), site.attribute("where", 0)));
    }
    // On a type that is a class too, the computed fields are that class's.
    List<Member> computed =
        type.isAnnotationPresent(RecordClass.class) ? List.of() : texts.computed(type);
    if (!computed.isEmpty()) {
      extend(computed);
    }
    if (isOfWholeClass && !(table.where().isEmpty() && computed.isEmpty())) {
      refuseLaterDefs(chosen);
    }
    for (var field : rowClass.fields()) {
      boolean isCode = codeFields.contains(field.name());
      fields.put(field.name(), Td.field(isCode ? Td.CODE : typeOf(field.type()), field.name()));
    }
  }

  Map<String, Field<?>> fields() {
    return fields;
  }

  /** The class of a field that holds a def, or lists of them. */
  Optional<ClassRecord> classOf(Field<?> field) {
    Type type = rowClass.fields().get(rowClass.indexOf(field.name())).type();
    while (type.kind() == Type.Kind.LIST) {
      type = type.element();
    }
    return type.kind() == Type.Kind.RECORD ? type.classes().stream().findFirst() : Optional.empty();
  }

  TableBuilder table() {
    return list == null
        ? td.table(name, Td.recordClass(rowClass.name()))
        : td.table(name, td.extension().expression(list).asRecList());
  }

  /** Rows are filtered and extended here and now, so a later def would silently be none. */
  private void refuseLaterDefs(ClassRecord chosen) {
    RecList all = Td.recordClass(chosen.name()).instances();
    Set<Value> seen = new HashSet<>(((Value.ListOf) td.readValue(all)).elements());
    td.extension()
        .atEnd(
            () -> {
              for (Value each : ((Value.ListOf) td.readValue(all)).elements()) {
                if (each instanceof DefRecord late && !seen.contains(late)) {
                  throw AnnotationProblem.LATE_ROW
                      .at(texts.locate(site), late.name(), name)
                      .withNote(late.location(), "it is defined here")
                      .toException();
                }
              }
            });
  }

  private ClassRecord choose(Table table, Class<?> annotated, RecordClasses classes) {
    boolean hasRows = table.rows() != void.class;
    if (!table.from().isEmpty() && !hasRows) {
      return td.records().findClass(table.from()).orElseGet(() -> evaluate(table.from()));
    }
    if (!table.from().isEmpty() || !(hasRows || RecordClasses.isRecordClass(annotated))) {
      throw misplaced(site, "a @Table needs either 'rows' or 'from'");
    }
    Class<?> rows = hasRows ? table.rows() : annotated;
    if (!RecordClasses.isRecordClass(rows)) {
      throw AnnotationProblem.NOT_A_RECORD_CLASS.failure(
          texts.locate(site.attribute("rows", 0)), rows.getSimpleName());
    }
    for (Property property : classes.define(rows)) {
      property.annotation(Code.class).ifPresent(code -> codeFields.add(property.name()));
    }
    return defined(RecordClasses.nameOf(rows));
  }

  private ClassRecord evaluate(String text) {
    list = texts.expression(text, site.attribute("from", 0));
    Type type = td.readValue(td.extension().expression(list)).type();
    if (type.kind() != Type.Kind.LIST
        || type.element().kind() != Type.Kind.RECORD
        || type.element().classes().isEmpty()) {
      throw misplaced(
          site.attribute("from", 0), "'from' takes a class or a list of its defs, not " + type);
    }
    return type.element().classes().get(0);
  }

  private void filter(Expression predicate) {
    Location at = predicate.location();
    RecordSet records = td.records();
    // An unknown name is taken for a field too, so that the error suggests one.
    Predicate<String> isField =
        word ->
            !word.equals(rowVariable)
                && (rowClass.has(word)
                    || (records.findDef(word).isEmpty() && !records.globals().containsKey(word)));
    Expression ofRow =
        new Substitution(isField, field -> ofRow(field.location(), field.text())).in(predicate);
    list =
        new Expression.Traversal(
            at,
            Expression.Traversal.Kind.FILTER,
            new Identifier(at, rowVariable),
            elements(at),
            ofRow);
  }

  /** Copies each row into a class that has the computed fields too. */
  private void extend(List<Member> computed) {
    Location at = texts.locate(site);
    List<Member> members = new ArrayList<>();
    for (var field : rowClass.fields()) {
      TypeSyntax type = Extension.syntaxOf(typeOf(field.type()), at);
      members.add(
          new Member.Declaration(
              type, new Identifier(at, field.name()), ofRow(at, field.name()), false));
    }
    members.addAll(computed);
    Member.Declaration row =
        new Member.Declaration(rowType(at), new Identifier(at, rowVariable), null, false);
    RecClass extended = Td.recordClass(name + "Row");
    List<Value> elements =
        ((Value.ListOf) td.readValue(td.extension().expression(elements(at)))).elements();
    td.extension()
        .add(new Statement.ClassDefinition(at, extended.name(), List.of(row), List.of(), members));
    for (int i = 0; i < elements.size(); i++) {
      if (elements.get(i) instanceof DefRecord element) {
        String rowName = name + "_" + i + "_" + element.name();
        td.extension().at(element.location(), () -> td.def(rowName, extended.of(element)));
      }
    }
    rowClass = defined(extended.name());
    list = null;
  }

  private Expression elements(Location at) {
    return list != null
        ? list
        : new Expression.Operation(at, Operator.INSTANCES, rowType(at), List.of());
  }

  private TypeSyntax rowType(Location at) {
    return new TypeSyntax.Named(new Identifier(at, rowClass.name()));
  }

  private Expression ofRow(Location at, String field) {
    return new Expression.FieldAccess(at, new Expression.Name(at, rowVariable), field);
  }

  private ClassRecord defined(String className) {
    return td.records().findClass(className).orElseThrow(Extension::abandon);
  }

  private RuntimeException misplaced(DeclarationSite place, String message) {
    return AnnotationProblem.MISPLACED_ANNOTATION.failure(texts.locate(place), message);
  }

  private static TdType<?> typeOf(Type type) {
    return switch (type.kind()) {
      case BIT -> Td.BIT;
      case BITS -> Td.bitsType(type.width());
      case INT, UNSET -> Td.INT;
      case STRING -> Td.STRING;
      case DAG -> Td.DAG;
      case LIST -> Td.anyList(typeOf(type.element()), "list").type();
      case RECORD -> Td.recordClass(type.classes().get(0).name());
    };
  }
}
