package dev.jtablegen.generate.tables.java;

import static dev.jtablegen.emit.java.JavaClasses.listOf;
import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.jtablegen.emit.java.GeneratedMethod;
import dev.jtablegen.emit.java.PackedData;
import dev.jtablegen.generate.tables.model.Cell;
import dev.jtablegen.generate.tables.model.Column;
import dev.jtablegen.generate.tables.model.Enumeration;
import dev.jtablegen.model.DefRecord;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A column as Java holds it.
 *
 * @param name that of the row's component, and of a lookup's parameter
 */
record JavaColumn(Column column, String name, @Nullable JavaEnum javaEnum) {

  TypeName type() {
    TypeName type = scalarType();
    for (int i = 0; i < column.depth(); i++) {
      type = listOf(type);
    }
    return type;
  }

  TypeName scalarType() {
    return switch (column.kind()) {
      case BIT -> TypeName.BOOLEAN;
      case STRING -> ClassName.get(String.class);
      default -> isJavaEnum() ? requireNonNull(javaEnum).name() : numberType();
    };
  }

  /** The type of {@link #number}. */
  TypeName numberType() {
    return switch (column.kind()) {
      case INT -> TypeName.LONG;
      case BITS -> column.width() < Integer.SIZE ? TypeName.INT : TypeName.LONG;
      case ENUM -> requireNonNull(javaEnum).valueType();
      default -> TypeName.INT;
    };
  }

  /** The number that a value of this column, other than a string, is compared by. */
  String number(String value) {
    if (column.kind() == Column.Kind.BIT) {
      return "(" + value + " ? 1 : 0)";
    }
    return isJavaEnum() ? value + ".value()" : value;
  }

  /** Declares a local array that holds the cells, for {@link #read}. */
  void declareArray(GeneratedMethod load, String array, List<Cell> cells, PackedData data) {
    TypeName element = isJavaEnum() ? TypeName.INT : numberType();
    CodeBlock values;
    if (column.isString()) {
      element = scalarType();
      values = data.strings(cells.stream().map(Cell::text).toList());
    } else if (isJavaEnum()) {
      Enumeration all = requireNonNull(javaEnum).enumeration();
      load.spec.addStatement("$1T[] $2LConstants = $1T.values()", scalarType(), array);
      values =
          data.ints(cells.stream().mapToInt(c -> all.positionOf((DefRecord) c.value())).toArray());
    } else if (element.equals(TypeName.INT)) {
      values = data.ints(cells.stream().mapToInt(cell -> (int) cell.number()).toArray());
    } else {
      values = data.longs(cells.stream().mapToLong(Cell::number).toArray());
    }
    load.spec.addCode("$T[] $L = $L;\n", element, array, values);
  }

  /** The value at {@code i} in the array. */
  String read(String array) {
    if (column.kind() == Column.Kind.BIT) {
      return array + "[i] != 0";
    }
    return isJavaEnum() ? array + "Constants[" + array + "[i]]" : array + "[i]";
  }

  private boolean isJavaEnum() {
    return column.kind() == Column.Kind.ENUM && requireNonNull(javaEnum).isJavaEnum();
  }
}
