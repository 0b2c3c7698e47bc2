package dev.jtablegen.generate.tables;

import dev.jtablegen.emit.cpp.CppText;
import java.util.List;

/**
 * The C++ type that an enum's {@code UnderlyingType} names.
 *
 * @param bits its width, or 0 if only the compiler knows it, as for a typedef or a {@code long}
 */
record UnderlyingType(String spelling, int bits, boolean isUnsigned) {
  /** That of an enum which states none. */
  static final UnderlyingType NONE = of("");

  static UnderlyingType of(String written) {
    String spelling = written.strip();
    String plain = spelling.replace("std::", "").replace("::", "");
    int bits =
        switch (plain) {
          case "bool" -> 1;
          case "int8_t", "uint8_t", "signed char", "unsigned char" -> 8;
          case "int16_t", "uint16_t", "short", "unsigned short" -> 16;
          case "int32_t", "uint32_t", "int", "unsigned", "unsigned int" -> 32;
          case "int64_t", "uint64_t", "long long", "unsigned long long" -> 64;
          default -> 0;
        };
    boolean isUnsigned =
        bits == 1 || plain.startsWith("unsigned") || (bits > 0 && plain.startsWith("u"));
    return new UnderlyingType(spelling, bits, isUnsigned);
  }

  boolean isStated() {
    return !spelling.isEmpty();
  }

  /** Whether it is only names, with spaces or {@code ::} between them. */
  boolean isName() {
    List<String> words = List.of(spelling.replace("::", " ").strip().split(" +", -1));
    return words.stream().allMatch(CppText::isIdentifier);
  }

  /** A negative number stands for one with bit 63 set, as it does in a field of 64 bits. */
  boolean holds(long value) {
    if (bits == 0 || bits == Long.SIZE) {
      return true;
    }
    return isUnsigned ? value >>> bits == 0 : value >> (bits - 1) == value >> (Long.SIZE - 1);
  }

  /** Whether it has values that an {@code int} has not. */
  boolean exceedsInt() {
    return bits > Integer.SIZE || (bits == Integer.SIZE && isUnsigned);
  }

  /** The C++ for an enumerator's value. */
  String literal(long value) {
    return isUnsigned && value < 0 ? Long.toUnsignedString(value) + "ULL" : CppCells.decimal(value);
  }
}
