package dev.jtablegen.generate.tables.model;

/**
 * The C++ type that an enum's {@code UnderlyingType} names.
 *
 * @param bits its width, or 0 if only the compiler knows it, as for a typedef or a {@code long}
 */
public record UnderlyingType(String spelling, int bits, boolean isUnsigned) {
  /** The headers of LLVM 22 and before lack this field. */
  public static final String FIELD = "UnderlyingType";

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

  public boolean isStated() {
    return !spelling.isEmpty();
  }

  /** A negative number stands for one with bit 63 set, as it does in a field of 64 bits. */
  boolean holds(long value) {
    if (bits == 0 || bits == Long.SIZE) {
      return true;
    }
    return isUnsigned ? value >>> bits == 0 : value >> (bits - 1) == value >> (Long.SIZE - 1);
  }

  /** Whether it has values that an {@code int} has not. */
  public boolean exceedsInt() {
    return bits > Integer.SIZE || (bits == Integer.SIZE && isUnsigned);
  }
}
