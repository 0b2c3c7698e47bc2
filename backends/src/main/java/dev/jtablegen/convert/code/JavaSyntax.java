package dev.jtablegen.convert.code;

import dev.jtablegen.emit.java.JavaText;
import dev.jtablegen.syntax.Expression;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Spells the tokens of {@code .td} as Java's. */
public final class JavaSyntax {
  /** Longer text may not fit the one constant that a text block is. */
  private static final int MAX_TEXT_BLOCK = 21_000;

  /** The start of a Unicode escape, which javac obeys even in a comment. */
  private static final Pattern UNICODE_ESCAPE = Pattern.compile("(?<!\\\\)((?:\\\\\\\\)*\\\\)u");

  private static final Pattern ESCAPED_TAB = Pattern.compile(UNICODE_ESCAPE.pattern() + "0009");

  private JavaSyntax() {}

  /** Java's binary literal has no width, and takes fewer than 64 digits here. */
  public static JavaCode binary(String digits) {
    return new JavaCode.Text("0b" + digits + (digits.length() < Integer.SIZE ? "" : "L"));
  }

  public static JavaCode number(Expression.IntLiteral literal) {
    long value = literal.value();
    return new JavaCode.Text(
        switch (literal.notation()) {
          case DECIMAL -> JavaText.number(value);
          case BOOLEAN -> String.valueOf(value != 0);
          case HEXADECIMAL -> {
            String digits = Long.toHexString(value).toUpperCase(Locale.ROOT);
            String zeros = "0".repeat(Math.max(0, literal.digits() - digits.length()));
            yield "0x" + zeros + digits + (value >= 0 && value <= Integer.MAX_VALUE ? "" : "L");
          }
        });
  }

  public static JavaCode string(String text) {
    String literal = JavaText.literalSource(text);
    return new JavaCode.Text(
        text.indexOf('\t') < 0 ? literal : ESCAPED_TAB.matcher(literal).replaceAll("$1t"));
  }

  /** A text block if the code has several lines, with every space kept. */
  public static JavaCode code(String text) {
    if (text.indexOf('\n') < 0 || text.length() > MAX_TEXT_BLOCK) {
      return string(text);
    }
    StringBuilder block = new StringBuilder("\"\"\"\n");
    String[] lines = text.split("\n", -1);
    for (int i = 0; i < lines.length; i++) {
      String line = escape(lines[i]);
      if (i == lines.length - 1) {
        block.append(line).append(line.isEmpty() ? "" : "\\\n");
      } else if (line.endsWith(" ")) {
        block.append(line, 0, line.length() - 1).append("\\s\n");
      } else {
        // javac strips any white space from the end of a line.
        boolean endsInSpace =
            !line.isEmpty() && Character.isWhitespace(lines[i].charAt(lines[i].length() - 1));
        block.append(line).append(endsInSpace ? "\\n\\\n" : "\n");
      }
    }
    return new JavaCode.Text(block + "\"\"\"");
  }

  private static String escape(String line) {
    StringBuilder escaped = new StringBuilder();
    for (char c : line.replace("\\", "\\\\").replace("\"\"\"", "\"\"\\\"").toCharArray()) {
      if (c > '~') {
        escaped.append(String.format("\\u%04x", (int) c));
      } else if (c < ' ') {
        escaped.append(c == '\t' ? "\\t" : String.format("\\%03o", (int) c));
      } else {
        escaped.append(c);
      }
    }
    return escaped.toString();
  }

  /** Takes a comment with its markers, whose first line was indented by {@code indent}. */
  static String comment(String written, int indent) {
    String margin = "(?m)^[ \t]{0," + indent + "}";
    String text = written.indexOf('\n') < 0 ? written : written.replaceAll(margin, "");
    text = text.lines().map(String::stripTrailing).collect(Collectors.joining("\n"));
    if (text.startsWith("/*") && text.indexOf("*/", 2) < text.length() - 2) {
      // Java's comments do not nest.
      text = "// " + text.replace("\n", "\n// ");
    }
    return text.contains("\\u") ? UNICODE_ESCAPE.matcher(text).replaceAll("$1\\\\u") : text;
  }
}
