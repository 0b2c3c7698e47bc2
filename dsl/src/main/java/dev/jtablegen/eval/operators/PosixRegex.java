package dev.jtablegen.eval.operators;

import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.eval.EvalProblem;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** Rewrites a POSIX extended regular expression, which is what TableGen uses, for Java. */
final class PosixRegex {
  /** Java's matcher backtracks, so a search may read each character only this many times. */
  private static final int READS_PER_CHARACTER = 100_000;

  private final String source;
  private final StringBuilder java = new StringBuilder();
  private int at;

  private PosixRegex(String source) {
    this.source = source;
  }

  /** A test for whether some part of a string matches. */
  static Predicate<String> compile(String regex, Location location) {
    try {
      Pattern pattern = Pattern.compile(new PosixRegex(regex).translate(), Pattern.DOTALL);
      Metered metered = new Metered(regex, location);
      Matcher matcher = pattern.matcher(metered);
      return text -> matcher.reset(metered.over(text)).find();
    } catch (PatternSyntaxException e) {
      throw EvalProblem.BAD_REGEX.failure(location, regex, e.getDescription());
    }
  }

  private String translate() {
    while (at < source.length()) {
      char c = source.charAt(at++);
      if (c == '[') {
        bracket();
      } else if (c == '\\') {
        escape();
      } else if (c == '$') {
        java.append("\\z");
      } else if (c == '{' && !(at < source.length() && Character.isDigit(source.charAt(at)))) {
        literal(c);
      } else if ("(*+?".indexOf(c) >= 0
          && (source.startsWith("?", at) || source.startsWith("+", at))) {
        throw invalid("Nothing to repeat");
      } else {
        java.append(c);
      }
    }
    return java.toString();
  }

  private void escape() {
    char c = next();
    if (c >= '1' && c <= '9') {
      java.append("(?:\\").append(c).append(')');
    } else {
      literal(c);
    }
  }

  private void bracket() {
    java.append('[');
    if (source.startsWith("^", at)) {
      java.append(next());
    }
    int start = at;
    for (char c = next(); c != ']' || at == start + 1; c = next()) {
      if (c == '[' && source.startsWith(":", at)) {
        namedClass();
      } else if (c == '-' && at > start + 1 && !source.startsWith("]", at)) {
        java.append(c);
      } else {
        literal(c);
      }
    }
    java.append(']');
  }

  private void namedClass() {
    int end = source.indexOf(":]", at + 1);
    if (end < at + 2) {
      throw invalid("Unclosed character class");
    }
    String name = source.substring(at + 1, end);
    String capitalized = name.substring(0, 1).toUpperCase(Locale.ROOT) + name.substring(1);
    java.append("\\p{").append(name.equals("xdigit") ? "XDigit" : capitalized).append('}');
    at = end + 2;
  }

  private void literal(char c) {
    java.append(c < 0x80 && !Character.isLetterOrDigit(c) ? "\\" : "").append(c);
  }

  private char next() {
    if (at == source.length()) {
      throw invalid("Unexpected end");
    }
    return source.charAt(at++);
  }

  private PatternSyntaxException invalid(String reason) {
    return new PatternSyntaxException(reason, source, at);
  }

  /** Text that stops a search which takes exponential time. */
  private static final class Metered implements CharSequence {
    private final String regex;
    private final Location location;
    private String text = "";
    private long readsLeft;

    Metered(String regex, Location location) {
      this.regex = regex;
      this.location = location;
    }

    Metered over(String newText) {
      text = newText;
      readsLeft = (long) text.length() * READS_PER_CHARACTER;
      return this;
    }

    @Override
    public char charAt(int index) {
      if (--readsLeft < 0) {
        throw EvalProblem.BAD_REGEX.failure(location, regex, "Too much backtracking");
      }
      return text.charAt(index);
    }

    @Override
    public int length() {
      return text.length();
    }

    @Override
    public CharSequence subSequence(int start, int end) {
      return text.subSequence(start, end);
    }

    @Override
    public String toString() {
      return text;
    }
  }
}
