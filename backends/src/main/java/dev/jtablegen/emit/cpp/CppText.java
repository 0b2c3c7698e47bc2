package dev.jtablegen.emit.cpp;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jtablegen.model.TextOutput;

/** Pieces of C++ text, as llvm-tblgen spells them. */
public final class CppText {
  private static final int WIDTH = 80;
  private static final int BANNER_TEXT_WIDTH = WIDTH - 6;

  /** Goes before a string literal that may be longer than the standard promises. */
  static final String ALLOW_LONG_STRINGS =
      """

      #ifdef __GNUC__
      #pragma GCC diagnostic push
      #pragma GCC diagnostic ignored "-Woverlength-strings"
      #endif
      """;

  /** Goes after that literal. */
  static final String RESTORE_WARNINGS =
      """

      #ifdef __GNUC__
      #pragma GCC diagnostic pop
      #endif
      """;

  private CppText() {}

  /** The smallest {@code uintN_t} that holds a number. */
  public static String unsignedType(long largest) {
    int bits = Byte.SIZE;
    while (bits < Long.SIZE && largest >>> bits != 0) {
      bits *= 2;
    }
    return "uint" + bits + "_t";
  }

  static void banner(TextOutput out, String title) {
    line(out, "/*===- TableGen'erated file ", "-", "*- C++ -*-===*\\");
    boxed(out, "");
    for (int start = 0; start < title.length(); start += BANNER_TEXT_WIDTH) {
      boxed(out, title.substring(start, Math.min(title.length(), start + BANNER_TEXT_WIDTH)));
    }
    boxed(out, "");
    boxed(out, "Automatically generated file, do not edit!");
    boxed(out, "");
    line(out, "\\*===", "-", "===*/");
    out.append('\n');
  }

  /** A string literal. */
  public static String quote(String text) {
    return '"' + escape(text) + '"';
  }

  /** What goes between the quotes of a string literal. */
  public static String escape(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (!isPlain(text.charAt(i))) {
        StringBuilder result = new StringBuilder();
        for (byte unit : text.getBytes(UTF_8)) {
          result.append(escape(unit));
        }
        return result.toString();
      }
    }
    return text;
  }

  static String escape(byte unit) {
    return switch (unit) {
      case '\\' -> "\\\\";
      case '"' -> "\\\"";
      case '\t' -> "\\t";
      case '\n' -> "\\n";
      default ->
          isPlain(unit)
              ? String.valueOf((char) unit)
              : "\\" + (unit >> 6 & 3) + (unit >> 3 & 7) + (unit & 7);
    };
  }

  /** Text for a comment of either kind, which it can neither end nor continue. */
  public static String comment(String text) {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c < ' ' || c == '*' || c == '\\') {
        return defuse(text);
      }
    }
    return text;
  }

  private static String defuse(String text) {
    String line = text.replace('\n', ' ').replace('\r', ' ').replace("*/", "* /");
    return line.stripTrailing().endsWith("\\") ? line + "." : line;
  }

  private static boolean isPlain(int c) {
    return c >= ' ' && c <= '~' && c != '"' && c != '\\';
  }

  private static void boxed(TextOutput out, String text) {
    line(out, "|* " + text, " ", " *|");
  }

  private static void line(TextOutput out, String start, String fill, String end) {
    int room = WIDTH - start.getBytes(UTF_8).length - end.length();
    out.append(start).append(fill.repeat(Math.max(0, room))).append(end).append('\n');
  }
}
