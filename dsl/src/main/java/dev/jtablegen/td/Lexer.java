package dev.jtablegen.td;

import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.diagnostics.Problem;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Splits one file into tokens. The fields describe the token last returned. */
final class Lexer {
  private static final List<String> DIRECTIVES =
      List.of("#ifdef", "#ifndef", "#else", "#endif", "#define");

  /** Zeros after the text, so that looking ahead needs no check. */
  private static final int PADDING = 3;

  private final SourceFile file;
  private final String source;
  private final char[] chars;
  private final Words words;
  private final boolean keepsComments;
  private int position;
  private boolean atLineStart = true;
  private boolean lineIsBlank;
  private @Nullable Diagnostic mistake;

  int start;
  String text = "";
  long number;

  Lexer(SourceFile file, Words words, boolean keepsComments) {
    this.file = file;
    this.words = words;
    this.keepsComments = keepsComments;
    source = file.lines();
    chars = new char[source.length() + PADDING];
    source.getChars(0, source.length(), chars, 0);
  }

  Location location() {
    return file.places().apply(start);
  }

  /** The place of the next character. */
  Location here() {
    return file.places().apply(position);
  }

  /** The token as it is written. */
  String spelling() {
    return source.substring(start, position);
  }

  /** What is wrong with a {@link Token#MALFORMED}. */
  Diagnostic mistake() {
    return Objects.requireNonNull(mistake);
  }

  /** Whether only comments and spaces lie between the start of the line and here. */
  boolean atLineStart() {
    return atLineStart;
  }

  boolean atEnd() {
    return position >= source.length();
  }

  Token next() {
    char[] in = chars;
    while (true) {
      int at = position;
      char c = in[at];
      while (c == ' ' || c == '\t') {
        c = in[++at];
      }
      start = at;
      position = at + 1;
      if (c == '\n') {
        boolean wasBlank = lineIsBlank;
        atLineStart = true;
        lineIsBlank = true;
        if (wasBlank && keepsComments) {
          return Token.BLANK_LINE;
        }
        continue;
      }
      lineIsBlank = false;
      if (c != '/' || !startsComment(at)) {
        Token token = isLetter(c) ? wordAt(start) : symbol(c);
        atLineStart = false;
        return token;
      }
      if (!skipComment(at)) {
        return malformed(TdProblem.UNTERMINATED, "comment", "*/");
      }
      if (keepsComments) {
        return Token.COMMENT;
      }
    }
  }

  private Token symbol(char c) {
    return switch (c) {
      case ',' -> Token.COMMA;
      case ';' -> Token.SEMICOLON;
      case ':' -> Token.COLON;
      case '<' -> Token.LESS;
      case '>' -> Token.GREATER;
      case '=' -> Token.EQUALS;
      case '(' -> Token.LEFT_PAREN;
      case ')' -> Token.RIGHT_PAREN;
      case '{' -> Token.LEFT_BRACE;
      case '}' -> Token.RIGHT_BRACE;
      case ']' -> Token.RIGHT_BRACKET;
      case '?' -> Token.QUESTION;
      case '[' -> chars[position] == '{' ? codeBlock() : Token.LEFT_BRACKET;
      case '#' -> atLineStart && directive() ? Token.DIRECTIVE : Token.PASTE;
      case '"' -> quoted();
      case '.' -> dots();
      case '$' -> prefixedWord(Token.DAG_NAME);
      case '!' -> prefixedWord(Token.OPERATOR);
      case '-' -> isDigit(chars[position]) ? decimal() : Token.MINUS;
      case '+' -> isDigit(chars[position]) ? decimal() : unexpected();
      case '0', '1', '2', '3', '4', '5', '6', '7', '8', '9' -> numberOrWord();
      default -> start >= source.length() ? end() : unexpected();
    };
  }

  static boolean isLetter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_';
  }

  static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }

  private static boolean isDigit(char c, int radix) {
    return radix == 10 ? isDigit(c) : c < 128 && Character.digit(c, radix) >= 0;
  }

  private Token end() {
    position = start;
    return Token.END;
  }

  private Token wordAt(int from) {
    char[] in = chars;
    int at = from;
    int hash = 0;
    char c = in[at];
    // Spelt out: calls are what is slow before this loop is compiled.
    while ((c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || (c >= '0' && c <= '9')) {
      hash = 31 * hash + c;
      c = in[++at];
    }
    position = at;
    Words.Word word = words.get(source, from, at, hash);
    text = word.text;
    return word.token;
  }

  private Token prefixedWord(Token token) {
    if (!isLetter(chars[position])) {
      return unexpected();
    }
    wordAt(position);
    return token;
  }

  private Token dots() {
    if (chars[position] != '.') {
      return Token.DOT;
    }
    if (chars[++position] != '.') {
      return malformed(TdProblem.SYNTAX, "'...'", "'..'");
    }
    position++;
    return Token.ELLIPSIS;
  }

  /** A name may start with digits, as {@code 8bit} does, unless it looks like {@code 0x1}. */
  private Token numberOrWord() {
    int at = position;
    while (isDigit(chars[at])) {
      at++;
    }
    int radix = chars[at] == 'x' ? 16 : chars[at] == 'b' ? 2 : 10;
    if (radix == 10 || !isDigit(chars[at + 1], radix)) {
      return isLetter(chars[at]) ? wordAt(start) : decimal();
    }
    if (at > position || chars[start] != '0') {
      return decimal();
    }
    return digits(at + 1, radix, radix == 16 ? Token.HEXADECIMAL : Token.BINARY);
  }

  private Token decimal() {
    if (!isDigit(chars[position])) {
      number = (long) chars[start] - '0';
      return Token.DECIMAL;
    }
    return digits(start, 10, Token.DECIMAL);
  }

  private Token digits(int from, int radix, Token token) {
    position = from + 1;
    while (isDigit(chars[position], radix)) {
      position++;
    }
    text = source.substring(from, position);
    try {
      number = chars[from] == '-' ? Long.parseLong(text) : Long.parseUnsignedLong(text, radix);
      return token;
    } catch (NumberFormatException e) {
      return malformed(TdProblem.NUMBER_TOO_LARGE);
    }
  }

  private Token quoted() {
    char[] in = chars;
    int length = source.length();
    int at = position;
    boolean hasEscapes = false;
    for (char c = in[at]; c != '"'; c = in[++at]) {
      if (c == '\n' || at >= length) {
        position = Math.min(at, length);
        return malformed(TdProblem.UNTERMINATED, "string", "quote on its line");
      }
      if (c == '\\' && in[at + 1] != '\n') {
        hasEscapes = true;
        at++;
      }
    }
    text = source.substring(position, at);
    position = at + 1;
    return hasEscapes ? unescape() : checkEncoding(Token.QUOTED);
  }

  private Token unescape() {
    StringBuilder plain = new StringBuilder();
    for (int at = start + 1; at < position - 1; at++) {
      char c = chars[at];
      if (c == '\\') {
        int escape = "\\'\"tn".indexOf(chars[++at]);
        if (escape < 0) {
          start = at - 1;
          return malformed(TdProblem.INVALID_ESCAPE);
        }
        c = "\\'\"\t\n".charAt(escape);
      }
      plain.append(c);
    }
    text = plain.toString();
    return checkEncoding(Token.QUOTED);
  }

  private Token codeBlock() {
    int close = endOfCode(source, start + 2);
    if (close < 0) {
      position = source.length();
      return malformed(TdProblem.UNTERMINATED, "code block", "}] (write }}] as } }])");
    }
    // A code block keeps a stray carriage return, as in llvm-tblgen.
    text = file.text().substring(start + 2, close);
    position = close + 2;
    return checkEncoding(Token.CODE_BLOCK);
  }

  /**
   * The offset of the closing brace and bracket of a code block, or -1. As in llvm-tblgen, a brace
   * that does not close the block hides the character after it, even another brace.
   */
  static int endOfCode(String text, int from) {
    int brace = text.indexOf('}', from);
    while (brace >= 0 && !text.startsWith("]", brace + 1)) {
      brace = text.indexOf('}', brace + 2);
    }
    return brace;
  }

  private Token checkEncoding(Token token) {
    if (file.hasInvalidBytes() && text.indexOf(SourceFile.REPLACEMENT) >= 0) {
      start = source.indexOf(SourceFile.REPLACEMENT, start);
      return malformed(TdProblem.NOT_UTF8);
    }
    return token;
  }

  private Token unexpected() {
    int c = source.codePointAt(start);
    if (c == 0 || (c == SourceFile.REPLACEMENT && file.hasInvalidBytes())) {
      // The rest of a binary or UTF-16 file would only repeat the message.
      position = source.length();
      return malformed(TdProblem.NOT_UTF8);
    }
    String shown = c > ' ' && c < 127 ? "'" + (char) c + "'" : String.format("U+%04X", c);
    return malformed(TdProblem.UNEXPECTED_CHARACTER, shown);
  }

  private Token malformed(Problem problem, Object... arguments) {
    mistake = problem.at(location(), arguments);
    return Token.MALFORMED;
  }

  private boolean startsComment(int at) {
    return chars[at] == '/' && (chars[at + 1] == '/' || chars[at + 1] == '*');
  }

  /** Moves past the comment at {@code from}, and says whether it was closed. Comments nest. */
  private boolean skipComment(int from) {
    if (chars[from + 1] == '/') {
      skipLine();
      return true;
    }
    int depth = 0;
    for (int at = from; at < source.length(); at++) {
      if (chars[at] == '/' && chars[at + 1] == '*') {
        depth++;
        at++;
      } else if (chars[at] == '*' && chars[at + 1] == '/') {
        position = ++at + 1;
        if (--depth == 0) {
          return true;
        }
      }
    }
    position = source.length();
    return false;
  }

  /** Moves to the end of the line. */
  void skipLine() {
    int newline = source.indexOf('\n', position);
    position = newline < 0 ? source.length() : newline;
  }

  private boolean directive() {
    for (String directive : DIRECTIVES) {
      int after = start + directive.length();
      if (source.startsWith(directive, start) && (chars[after] <= ' ' || startsComment(after))) {
        text = directive;
        position = after;
        return true;
      }
    }
    return false;
  }

  /** Reads the name after a directive, or returns the empty string if there is none. */
  String macroName() {
    skipSpaces();
    if (!isLetter(chars[position])) {
      return "";
    }
    wordAt(position);
    return text;
  }

  /** Moves past spaces and comments, and says whether the line then ends. */
  boolean skipToLineEnd() {
    for (skipSpaces(); startsComment(position); skipSpaces()) {
      if (!skipComment(position)) {
        return false;
      }
    }
    return chars[position] == '\n' || atEnd();
  }

  private void skipSpaces() {
    while (chars[position] == ' ' || chars[position] == '\t') {
      position++;
    }
  }

  /** Moves over lines that need not be tokens to the next directive, and says if there is one. */
  boolean skipToDirective() {
    for (skipLine(); !atEnd(); skipLine()) {
      position++;
      if (!skipToLineEnd() && chars[position] == '#') {
        start = position;
        if (directive()) {
          return true;
        }
      }
    }
    return false;
  }
}
