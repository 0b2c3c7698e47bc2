package dev.jtablegen.model;

import java.util.Comparator;

/** The order in which LLVM's backends take the defs of a class. */
public enum NameOrder implements Comparator<String> {
  /** Alphabetical, except that a shorter run of digits comes first: R2 is before R10. */
  NUMERIC;

  @Override
  public int compare(String a, String b) {
    int shared = Math.min(a.length(), b.length());
    int at = 0;
    while (at < shared && a.charAt(at) == b.charAt(at)) {
      at++;
    }
    int digitsA = digitsFrom(a, at);
    int digitsB = digitsFrom(b, at);
    boolean inNumber = (digitsA > 0 && digitsB > 0) || (at > 0 && isDigit(a.charAt(at - 1)));
    if (inNumber && digitsA != digitsB) {
      return digitsA - digitsB;
    }
    return at < shared ? a.charAt(at) - b.charAt(at) : a.length() - b.length();
  }

  private static int digitsFrom(String name, int start) {
    int end = start;
    while (end < name.length() && isDigit(name.charAt(end))) {
      end++;
    }
    return end - start;
  }

  private static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }
}
