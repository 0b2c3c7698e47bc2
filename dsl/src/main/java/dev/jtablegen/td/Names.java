package dev.jtablegen.td;

import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.syntax.Identifier;

/** Which names {@code .td} can spell. */
public final class Names {
  private Names() {}

  /**
   * Whether {@code text} reads as one identifier: no keyword, and nothing that starts as a number.
   */
  public static boolean isIdentifier(String text) {
    int digits = 0;
    while (digits < text.length() && Lexer.isDigit(text.charAt(digits))) {
      digits++;
    }
    if (!isDagName(text.substring(digits))) {
      return false;
    }
    if (digits > 0) {
      int radix = text.charAt(digits) == 'x' ? 16 : text.charAt(digits) == 'b' ? 2 : 0;
      return digits + 1 == text.length() || Character.digit(text.charAt(digits + 1), radix) < 0;
    }
    return !isKeyword(text);
  }

  /** Whether {@code text} is a word that the language reserves, such as {@code code}. */
  public static boolean isKeyword(String text) {
    for (Token token : Token.values()) {
      if (token.keyword.equals(text)) {
        return !text.isEmpty();
      }
    }
    return false;
  }

  /** The name, or else an error at its place if it is no identifier. */
  static String checked(Location location, String name) {
    if (!isIdentifier(name)) {
      throw TdProblem.NOT_EXPORTABLE.failure(location, name);
    }
    return name;
  }

  static String checked(Identifier name) {
    return checked(name.location(), name.text());
  }

  /** Whether {@code text} may follow a {@code $}, which is also the rule for a macro. */
  public static boolean isDagName(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (!Lexer.isLetter(text.charAt(i)) && (i == 0 || !Lexer.isDigit(text.charAt(i)))) {
        return false;
      }
    }
    return !text.isEmpty();
  }
}
