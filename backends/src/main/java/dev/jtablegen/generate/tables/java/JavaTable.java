package dev.jtablegen.generate.tables.java;

import static dev.jtablegen.emit.java.JavaClasses.listOf;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.jtablegen.emit.java.GeneratedMethod;
import dev.jtablegen.emit.java.GeneratedType;
import dev.jtablegen.emit.java.JavaNames;
import dev.jtablegen.emit.java.JavaText;
import dev.jtablegen.generate.tables.model.Cell;
import dev.jtablegen.generate.tables.model.Column;
import dev.jtablegen.generate.tables.model.Enumeration;
import dev.jtablegen.generate.tables.model.Lookup;
import dev.jtablegen.generate.tables.model.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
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

  private final ClassName row;
  private final Table table;
  private final List<JavaColumn> columns = new ArrayList<>();
  private final GeneratedType type;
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
      JavaEnum javaEnum = enums.get(column.enumeration());
      if (javaEnum != null) {
        members.reserve(javaEnum.name().simpleName());
      }
      columns.add(new JavaColumn(column, component, javaEnum));
    }
  }

  GeneratedType type() {
    type.doc("The table " + JavaText.comment(table.name()) + ".");
    GeneratedMethod components = type.nestedRecord(ROW, "One row.\n");
    columns.forEach(column -> components.takes(column.type(), column.name()));
    addIds();
    GeneratedType data = type.holder(DATA);
    String array = members.claim("ROWS");
    String list = members.claim("LIST");
    type.bind("rows", type.fill("${Data}." + array)).bind("list", type.fill("${Data}." + list));
    type.query(listOf(row), "rows")
        .doc("Every row, in the order of the C++ table.")
        .returns("${list}");
    data.field(ArrayTypeName.of(row), array, "load()");
    data.field(
        listOf(row),
        list,
        type.fill("${Collections}.unmodifiableList(${Arrays}.asList(" + array + "))"));
    JavaNames indices = JavaNames.ofTypes();
    List<JavaLookup> lookups = new ArrayList<>();
    for (Lookup lookup : table.lookups()) {
      String method = methods.claim(JavaNames.identifier(lookup.name()));
      String index = indices.claim(members.claim(JavaNames.upperCamel(method + "_Index")));
      JavaLookup javaLookup = new JavaLookup(table, lookup, columns, type.holder(index));
      javaLookup.addQuery(type, method);
      lookups.add(javaLookup);
    }
    addLoader(data);
    lookups.forEach(JavaLookup::addIndex);
    return type;
  }

  private void addIds() {
    JavaNames names = new JavaNames();
    GeneratedType holder = null;
    for (Column.Kind kind : List.of(Column.Kind.INSTRUCTION, Column.Kind.INTRINSIC)) {
      SortedMap<Long, String> ids = new TreeMap<>();
      for (Column column : table.columns()) {
        if (column.kind() == kind) {
          cellsAt(column.depth(), column).forEach(cell -> ids.put(cell.number(), cell.text()));
        }
      }
      for (Map.Entry<Long, String> id : ids.entrySet()) {
        if (holder == null) {
          holder = type.nestedUtility(IDS);
          holder.doc("LLVM's numbers for the instructions and intrinsics in this table.");
        }
        String name = kind == Column.Kind.INTRINSIC ? Cell.fold(id.getValue()) : id.getValue();
        holder.constant(TypeName.INT, names.claim(JavaNames.identifier(name)), id.getKey());
      }
    }
  }

  private void addLoader(GeneratedType data) {
    GeneratedMethod load = data.staticMethod(ArrayTypeName.of(row), "load");
    List<CodeBlock> arguments = new ArrayList<>();
    for (JavaColumn column : columns) {
      String local = column.name() + "Column";
      if (column.column().depth() == 0) {
        column.declareArray(load, local, table.cellsOf(column.column()), type.data);
        arguments.add(CodeBlock.of("$L", column.read(local)));
      } else {
        addListLoader(data.staticMethod(listOf(column.type()), local), column);
        load.spec.addStatement("$1T $2L = $2L()", listOf(column.type()), local);
        arguments.add(CodeBlock.of("$L.get(i)", local));
      }
    }
    load.spec
        .addStatement("$1T[] rows = new $1T[$2L]", row, table.rows().size())
        .beginControlFlow("for (int i = 0; i < rows.length; i++)")
        .addStatement("rows[i] = new $T($L)", row, CodeBlock.join(arguments, ",$W"))
        .endControlFlow()
        .addStatement("return rows");
    data.placeLast(load);
  }

  /** Stores the innermost elements end to end, and cuts them up again once for each level. */
  private void addListLoader(GeneratedMethod load, JavaColumn column) {
    int depth = column.column().depth();
    CodeBlock lists = CodeBlock.of("elements");
    for (int level = depth - 1; level >= 0; level--) {
      List<Cell> cells = cellsAt(level, column.column());
      lists = type.data.slices(lists, cells.stream().mapToInt(c -> c.elements().size()).toArray());
    }
    column.declareArray(load, "packed", cellsAt(depth, column.column()), type.data);
    load.bind("Elements", listOf(column.scalarType()))
        .code("${Elements} elements = new ${ArrayList}<>();")
        .code("for (int i = 0; i < packed.length; i++) {")
        .code("  elements.add(" + column.read("packed") + ");\n}")
        .bind("lists", lists)
        .returns("${lists}");
  }

  /** The cells of a column that lie inside some number of lists. */
  private List<Cell> cellsAt(int level, Column column) {
    return level == 0
        ? table.cellsOf(column)
        : cellsAt(level - 1, column).stream().flatMap(list -> list.elements().stream()).toList();
  }
}
