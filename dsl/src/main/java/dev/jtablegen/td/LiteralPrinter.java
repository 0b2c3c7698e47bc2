package dev.jtablegen.td;

import dev.jtablegen.syntax.Expression;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Spells numbers and strings, including the strings that no single token can hold. */
final class LiteralPrinter {
  private LiteralPrinter() {}

  static String number(Expression.IntLiteral literal) {
    long value = literal.value();
    return switch (literal.notation()) {
      case DECIMAL -> Long.toString(value);
      case BOOLEAN -> value == 0 ? "false" : "true";
      case HEXADECIMAL -> {
        String digits = Long.toHexString(value).toUpperCase(Locale.ROOT);
        yield "0x" + "0".repeat(Math.max(0, literal.digits() - digits.length())) + digits;
      }
    };
  }

  static boolean fitsToken(Expression.BinaryLiteral literal) {
    return !literal.digits().isEmpty() && literal.digits().length() <= Long.SIZE;
  }

  static String binary(Expression.BinaryLiteral literal) {
    String digits = literal.digits();
    return fitsToken(literal) ? "0b" + digits : "{" + String.join(", ", digits.split("")) + "}";
  }

  static String string(String text, boolean isCode) {
    if (!isCode && text.indexOf('\r') < 0) {
      return quoted(text);
    }
    if (isCode
        && !text.contains("\r\n")
        && text.indexOf('\0') < 0
        && Lexer.endOfCode(text + "}]", 0) == text.length()) {
      return "[{" + text + "}]";
    }
    // Only a code block can hold a carriage return. A concatenation is code if any part is, and
    // a substitution never is.
    List<String> parts = new ArrayList<>();
    for (String part : text.split("\r", -1)) {
      parts.add(quoted(part));
    }
    String code = "!strconcat([{}], " + String.join(", [{\r}], ", parts) + ")";
    return isCode ? code : "!subst(\" \", \" \", " + code + ")";
  }

  static String quoted(String text) {
    return '"'
        + text.replace("\\", "\\\\").replace("\"", "\\\"").replace("\t", "\\t").replace("\n", "\\n")
        + '"';
  }
}
