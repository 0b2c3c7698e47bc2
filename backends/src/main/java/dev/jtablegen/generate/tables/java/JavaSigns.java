package dev.jtablegen.generate.tables.java;

import com.palantir.javapoet.CodeBlock;
import java.util.Locale;
import java.util.stream.LongStream;

/** A negative number that fits a field of bits sets its top bit, and must find what it defined. */
final class JavaSigns {
  private JavaSigns() {}

  /**
   * Cuts a negative {@code variable} to {@code width} bits. It is no code at all if none of the
   * {@code values} has the top bit, or if the width is 0, which stands for a signed number.
   */
  static CodeBlock undoExtension(String variable, int width, LongStream values) {
    if (width == 0 || width >= Long.SIZE || values.allMatch(value -> value >>> (width - 1) == 0)) {
      return CodeBlock.of("");
    }
    String mask =
        Long.toHexString((1L << width) - 1).toUpperCase(Locale.ROOT)
            + (width < Integer.SIZE ? "" : "L");
    return CodeBlock.of("if ($1L >> $2L == -1) {\n  $1L &= 0x$3L;\n}\n", variable, width - 1, mask);
  }
}
