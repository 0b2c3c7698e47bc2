package dev.jtablegen.backend.tables;

import dev.jtablegen.backend.cpp.CppText;
import dev.jtablegen.model.Value;
import java.util.Locale;
import java.util.StringJoiner;

/** Spells values and the types of keys in C++. */
final class CppCells {
  private CppCells() {}

  static String spell(Column column, Cell cell) {
    Value value = cell.value();
    if (value instanceof Value.ListOf) {
      StringJoiner list = new StringJoiner(", ", "{ ", " }").setEmptyValue("{}");
      cell.elements().forEach(element -> list.add(spell(column, element)));
      return list.toString();
    }
    if (value instanceof Value.Text text) {
      return column.isCode() || text.isCode() ? cell.text() : CppText.quote(cell.text());
    }
    if (value instanceof Value.Bit bit) {
      return Boolean.toString(bit.isSet());
    }
    if (value instanceof Value.Bits) {
      return "0x" + Long.toHexString(cell.number()).toUpperCase(Locale.ROOT);
    }
    if (value instanceof Value.Int) {
      return decimal(cell.number());
    }
    return column.kind() == Column.Kind.INTRINSIC ? "Intrinsic::" + cell.text() : cell.text();
  }

  /** C++ has no negative literals, and the lowest number's magnitude is no {@code int64_t}. */
  static String decimal(long number) {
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
