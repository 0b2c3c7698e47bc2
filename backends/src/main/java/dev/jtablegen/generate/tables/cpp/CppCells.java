package dev.jtablegen.generate.tables.cpp;

import dev.jtablegen.emit.cpp.CppText;
import dev.jtablegen.generate.tables.model.Cell;
import dev.jtablegen.generate.tables.model.Column;
import dev.jtablegen.generate.tables.model.Enumeration;
import dev.jtablegen.generate.tables.model.UnderlyingType;
import java.util.Locale;
import java.util.StringJoiner;

/** Spells values and the types of keys in C++. */
final class CppCells {
  private CppCells() {}

  static String spell(Column column, Cell cell) {
    return switch (cell.shape()) {
      case BIT -> Boolean.toString(cell.number() != 0);
      case BITS -> "0x" + Long.toHexString(cell.number()).toUpperCase(Locale.ROOT);
      case INT -> decimal(cell.number());
      case STRING -> CppText.quote(cell.text());
      case CODE -> cell.text();
      case DEF ->
          column.kind() == Column.Kind.INTRINSIC ? "Intrinsic::" + cell.text() : cell.text();
      case LIST -> {
        StringJoiner list = new StringJoiner(", ", "{ ", " }").setEmptyValue("{}");
        cell.elements().forEach(element -> list.add(spell(column, element)));
        yield list.toString();
      }
    };
  }

  static String enumerator(UnderlyingType type, long value) {
    return type.isUnsigned() && value < 0 ? Long.toUnsignedString(value) + "ULL" : decimal(value);
  }

  /** C++ has no negative literals, and the lowest number's magnitude is no {@code int64_t}. */
  private static String decimal(long number) {
    return number == Long.MIN_VALUE ? "(" + (number + 1) + " - 1)" : Long.toString(number);
  }

  /** The type of a key, with {@code stringType} for a string. */
  static String keyType(Column column, String stringType) {
    Enumeration enumeration = column.enumeration();
    return switch (column.kind()) {
      case BIT -> "bool";
      case BITS -> "uint" + Math.max(8, Integer.highestOneBit(2 * column.width() - 1)) + "_t";
      case INT -> "int64_t";
      case STRING -> stringType;
      case ENUM -> enumeration == null || enumeration.fits32Bits() ? "unsigned" : "uint64_t";
      case INSTRUCTION, INTRINSIC -> "unsigned";
    };
  }
}
