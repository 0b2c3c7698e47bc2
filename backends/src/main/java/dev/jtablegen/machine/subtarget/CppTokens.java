package dev.jtablegen.machine.subtarget;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Splits a C++ expression into tokens, and spells a run of them in one way. */
final class CppTokens {
  private static final Set<String> PAIRS =
      Set.of("&&", "||", "->", "::", "==", "!=", "<=", ">=", "<<", ">>");
  private static final Set<String> SPACED =
      Set.of("&&", "||", "==", "!=", "<=", ">=", "<", ">", "?", ":", "&", "|", "+", "-", "*");

  private CppTokens() {}

  /** Comments are dropped, and a literal is one token. */
  static List<String> split(String text) {
    List<String> tokens = new ArrayList<>();
    int start = 0;
    while (start < text.length()) {
      int end;
      if (Character.isWhitespace(text.charAt(start))) {
        end = start + 1;
      } else if (text.startsWith("//", start) || text.startsWith("/*", start)) {
        String closer = text.charAt(start + 1) == '/' ? "\n" : "*/";
        int close = text.indexOf(closer, start + 2);
        end = close < 0 ? text.length() : close + closer.length();
      } else {
        end = endOfToken(text, start);
        tokens.add(text.substring(start, end));
      }
      start = end;
    }
    return tokens;
  }

  private static int endOfToken(String text, int start) {
    char first = text.charAt(start);
    int end = start + 1;
    if (first == '"' || first == '\'') {
      while (end < text.length() && text.charAt(end) != first) {
        end += text.charAt(end) == '\\' ? 2 : 1;
      }
      return Math.min(end + 1, text.length());
    }
    if (Character.isJavaIdentifierPart(first)) {
      while (end < text.length() && Character.isJavaIdentifierPart(text.charAt(end))) {
        end++;
      }
      return end;
    }
    return end < text.length() && PAIRS.contains(text.substring(start, end + 1)) ? end + 1 : end;
  }

  static boolean isWord(String token) {
    return Character.isJavaIdentifierPart(token.charAt(0));
  }

  static String join(List<String> tokens) {
    StringBuilder text = new StringBuilder();
    String previous = null;
    for (String token : tokens) {
      if (previous != null
          && ((isWord(previous) && isWord(token))
              || previous.equals(",")
              || SPACED.contains(previous)
              || SPACED.contains(token))) {
        text.append(' ');
      }
      text.append(token);
      previous = token;
    }
    return text.toString();
  }
}
