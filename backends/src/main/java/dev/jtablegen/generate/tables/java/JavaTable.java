package dev.jtablegen.generate.tables.java;

import static dev.jtablegen.emit.java.JavaClasses.listOf;
import static dev.jtablegen.emit.java.JavaMembers.staticMethod;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import dev.jtablegen.emit.java.GeneratedType;
import dev.jtablegen.emit.java.JavaClasses;
import dev.jtablegen.emit.java.JavaNames;
import dev.jtablegen.emit.java.JavaText;
import dev.jtablegen.generate.tables.model.Cell;
import dev.jtablegen.generate.tables.model.Column;
import dev.jtablegen.generate.tables.model.Enumeration;
import dev.jtablegen.generate.tables.model.Lookup;
import dev.jtablegen.generate.tables.model.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Builds the class of one table. The rows, and each lookup's index, are in nested classes of their
 * own, so that the JVM loads them only when they are needed.
 */
final class JavaTable {
  static final String ROW = "Row";
  static final String DATA = "Data";
  static final String IDS = "Ids";

  /** The class that holds the rows, and the names of its two views of them. */
  record Rows(ClassName holder, String arrayField, String listField) {
    CodeBlock array() {
      return CodeBlock.of("$T.$L", holder, arrayField);
    }

    CodeBlock list() {
      return CodeBlock.of("$T.$L", holder, listField);
    }
  }

  private final ClassName row;
  private final Table table;
  private final List<JavaColumn> columns = new ArrayList<>();
  private final GeneratedType type;
  private final Rows rows;
  private final JavaNames methods = new JavaNames("rows");

  /** The names of the columns and their enums, to which our private fields and classes give way. */
  private final JavaNames members = new JavaNames();

  JavaTable(ClassName name, Table table, Map<Enumeration, JavaEnum> enums) {
    this.row = name.nestedClass(ROW);
    this.table = table;
    this.type = GeneratedType.utility(name, methods);
    JavaNames components = JavaNames.ofVariables(type.build());
    for (Column column : table.columns()) {
      String component = components.claim(JavaNames.lowerCamel(column.name()));
      members.reserve(component);
      columns.add(new JavaColumn(column, component, enums.get(column.enumeration())));
    }
    columns.stream()
        .map(JavaColumn::javaEnum)
        .filter(Objects::nonNull)
        .forEach(each -> members.reserve(each.name().simpleName()));
    this.rows = new Rows(name.nestedClass(DATA), members.claim("ROWS"), members.claim("LIST"));
  }

  GeneratedType type() {
    type.describe("The table " + JavaText.comment(table.name()) + ".");
    MethodSpec.Builder components = MethodSpec.constructorBuilder();
    columns.forEach(column -> components.addParameter(column.type(), column.name()));
    type.spec.addType(JavaClasses.record(row, "One row.\n", components));
    addIds();
    type.query(listOf(row), "rows", "Every row, in the order of the C++ table.")
        .addStatement("return $L", rows.list());
    GeneratedType holder = type.holder(DATA);
    JavaNames indices = JavaNames.ofTypes();
    List<JavaLookup> lookups = new ArrayList<>();
    for (Lookup lookup : table.lookups()) {
      String method = methods.claim(JavaNames.identifier(lookup.name()));
      String index = indices.claim(members.claim(JavaNames.upperCamel(method + "_Index")));
      JavaLookup javaLookup = new JavaLookup(table, lookup, columns, type.holder(index), rows);
      javaLookup.addQuery(type, method);
      lookups.add(javaLookup);
    }
    addData(holder);
    lookups.forEach(JavaLookup::addIndex);
    return type;
  }

  private void addIds() {
    JavaNames names = new JavaNames();
    List<FieldSpec> constants = new ArrayList<>();
    for (Column.Kind kind : List.of(Column.Kind.INSTRUCTION, Column.Kind.INTRINSIC)) {
      SortedMap<Long, String> ids = new TreeMap<>();
      for (Column column : table.columns()) {
        if (column.kind() == kind) {
          List<Cell> cells = table.cellsOf(column);
          for (int i = 0; i < column.depth(); i++) {
            cells = elementsOf(cells);
          }
          cells.forEach(cell -> ids.put(cell.number(), cell.text()));
        }
      }
      ids.forEach(
          (id, text) -> {
            String spelt =
                JavaNames.identifier(kind == Column.Kind.INTRINSIC ? Cell.fold(text) : text);
            constants.add(JavaClasses.constant(TypeName.INT, names.claim(spelt), id));
          });
    }
    if (!constants.isEmpty()) {
      String javadoc = "LLVM's numbers for the instructions and intrinsics in this table.";
      type.spec.addTypes(JavaClasses.nestedConstants(type.name, IDS, javadoc, constants));
    }
  }

  private void addData(GeneratedType holder) {
    MethodSpec.Builder load = staticMethod(ArrayTypeName.of(row), "load");
    List<CodeBlock> arguments = new ArrayList<>();
    for (JavaColumn column : columns) {
      String local = column.name() + "Column";
      if (column.column().depth() == 0) {
        load.addCode(column.declareArray(local, table.cellsOf(column.column()), type.data));
        arguments.add(CodeBlock.of("$L", column.read(local)));
      } else {
        addListLoader(holder, local, column);
        load.addStatement("$T $L = $L()", listOf(column.type()), local, local);
        arguments.add(CodeBlock.of("$L.get(i)", local));
      }
    }
    load.addStatement("$1T[] rows = new $1T[$2L]", row, table.rows().size())
        .beginControlFlow("for (int i = 0; i < rows.length; i++)")
        .addStatement("rows[i] = new $T($L)", row, CodeBlock.join(arguments, ",$W"))
        .endControlFlow()
        .addStatement("return rows");
    holder.add(load.build());
    holder.field(ArrayTypeName.of(row), rows.arrayField(), "load()");
    CodeBlock list = CodeBlock.of("$T.asList($L)", Arrays.class, rows.arrayField());
    holder.field(
        listOf(row),
        rows.listField(),
        CodeBlock.of("$T.unmodifiableList($L)", Collections.class, list));
  }

  /** Stores the innermost elements end to end, and cuts them up again once for each level. */
  private void addListLoader(GeneratedType holder, String method, JavaColumn column) {
    List<int[]> lengths = new ArrayList<>();
    List<Cell> cells = table.cellsOf(column.column());
    for (int i = 0; i < column.column().depth(); i++) {
      lengths.add(0, cells.stream().mapToInt(c -> c.elements().size()).toArray());
      cells = elementsOf(cells);
    }
    CodeBlock result = CodeBlock.of("elements");
    for (int[] level : lengths) {
      result = type.data.slices(result, level);
    }
    holder
        .staticMethod(listOf(column.type()), method)
        .addCode(column.declareArray("packed", cells, type.data))
        .addStatement("$T elements = new $T<>()", listOf(column.scalarType()), ArrayList.class)
        .beginControlFlow("for (int i = 0; i < packed.length; i++)")
        .addStatement("elements.add($L)", column.read("packed"))
        .endControlFlow()
        .addCode("return $L;\n", result);
  }

  private static List<Cell> elementsOf(List<Cell> lists) {
    return lists.stream().flatMap(list -> list.elements().stream()).toList();
  }
}
