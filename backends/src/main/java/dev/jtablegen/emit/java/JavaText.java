package dev.jtablegen.emit.java;

import com.palantir.javapoet.CodeBlock;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;

/** Puts users' text into generated Java so that it stays text. Pass the results to {@code $L}. */
public final class JavaText {
  /** A class file holds 65,535 bytes a constant, and a character takes up to three. */
  private static final int CONSTANT_LENGTH = 21_600;

  private static final int LINE_LENGTH = 90;

  private JavaText() {}

  /** An expression for a string of any length. */
  public static CodeBlock literal(String text) {
    return text.length() <= CONSTANT_LENGTH
        ? CodeBlock.of("$L", quoted(text, 0, text.length()))
        : CodeBlock.of("$T.join(\"\",\n$L)", String.class, constants(text));
  }

  /** The same as text, for source in which nothing hides {@code String}. */
  public static String literalSource(String text) {
    return text.length() <= CONSTANT_LENGTH
        ? quoted(text, 0, text.length())
        : "String.join(\"\",\n" + constants(text) + ")";
  }

  /** An {@code int} literal if the number fits one, or else a {@code long} literal. */
  public static String number(long value) {
    return value == (int) value ? Long.toString(value) : value + "L";
  }

  /** Text for Javadoc or any other comment: one line, with no markup, tag or Unicode escape. */
  public static String comment(String text) {
    StringBuilder result = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (Character.isISOControl(c) || Character.isWhitespace(c)) {
        result.append(' ');
      } else if ("&<>@\\*{}".indexOf(c) >= 0) {
        result.append("&#").append((int) c).append(';');
      } else {
        result.append(c);
      }
    }
    return result.toString();
  }

  /** The text as comma-separated constants that each fit a class file, broken into lines. */
  static String constants(String text) {
    List<String> constants = new ArrayList<>();
    int start = 0;
    do {
      int end = Math.min(text.length(), start + CONSTANT_LENGTH);
      List<String> lines = new ArrayList<>();
      do {
        lines.add(quoted(text, start, Math.min(end, start + LINE_LENGTH)));
        start += LINE_LENGTH;
      } while (start < end);
      constants.add(String.join("\n+ ", lines));
      start = end;
    } while (start < text.length());
    return String.join(",\n", constants);
  }

  private static String quoted(String text, int start, int end) {
    StringBuilder result = new StringBuilder(end - start + 2).append('"');
    for (int i = start; i < end; i++) {
      char c = text.charAt(i);
      if (c == '"' || c == '\\') {
        result.append('\\').append(c);
      } else if (c == '\n' || c == '\r') {
        result.append(c == '\n' ? "\\n" : "\\r");
      } else if (c < ' ' || c > '~') {
        result.append("\\u").append(HexFormat.of().toHexDigits(c));
      } else {
        result.append(c);
      }
    }
    return result.append('"').toString();
  }
}
