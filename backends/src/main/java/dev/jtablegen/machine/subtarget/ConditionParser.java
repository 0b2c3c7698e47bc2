package dev.jtablegen.machine.subtarget;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;

/**
 * Reads the {@code !}, {@code &&} and {@code ||} of a condition string. Whatever is between them,
 * and whatever might bind otherwise than it seems to, becomes a term.
 */
final class ConditionParser {
  /** Anything nested deeper is one term. */
  private static final int MAX_DEPTH = 200;

  /** These bind more loosely than {@code ||}, or stand for the operators that we read. */
  private static final Set<String> LOOSE = Set.of("?", ",", "=", ";", "and", "or");

  private static final Set<String> POSTFIX = Set.of("->", ".", "::", "(", "[");

  private final List<String> tokens;

  /** For each token, the position after it or, if it opens a bracket, after what closes that. */
  private final int[] next;

  private ConditionParser(List<String> tokens) {
    this.tokens = tokens;
    this.next = new int[tokens.size()];
  }

  static Formula parse(String condition) {
    List<String> tokens = CppTokens.split(condition);
    if (tokens.isEmpty()) {
      return Formula.TRUE;
    }
    ConditionParser parser = new ConditionParser(tokens);
    return parser.matchBrackets()
        ? parser.read(0, tokens.size(), 0)
        : parser.term(0, tokens.size());
  }

  private boolean matchBrackets() {
    Deque<Integer> open = new ArrayDeque<>();
    for (int i = 0; i < next.length; i++) {
      next[i] = i + 1;
      char first = tokens.get(i).charAt(0);
      if ("([{".indexOf(first) >= 0) {
        open.push(i);
      } else if (")]}".indexOf(first) >= 0) {
        if (open.isEmpty()) {
          return false;
        }
        next[open.pop()] = i + 1;
      }
    }
    return open.isEmpty();
  }

  private Formula read(int start, int end, int depth) {
    if (start == end || depth > MAX_DEPTH) {
      return term(start, end);
    }
    boolean hasOr = false;
    boolean hasAnd = false;
    for (int i = start; i < end; i = next[i]) {
      if (LOOSE.contains(tokens.get(i))) {
        return term(start, end);
      }
      hasOr |= tokens.get(i).equals("||");
      hasAnd |= tokens.get(i).equals("&&");
    }
    if (hasOr) {
      return Formula.any(readOperands("||", start, end, depth));
    }
    if (hasAnd) {
      return Formula.all(readOperands("&&", start, end, depth));
    }
    if (tokens.get(start).equals("(") && next[start] == end) {
      return read(start + 1, end - 1, depth + 1);
    }
    if (tokens.get(start).equals("!") && isUnary(start + 1, end)) {
      return read(start + 1, end, depth + 1).not();
    }
    return term(start, end);
  }

  private List<Formula> readOperands(String operator, int start, int end, int depth) {
    List<Formula> operands = new ArrayList<>();
    int from = start;
    for (int i = start; i < end; i = next[i]) {
      if (tokens.get(i).equals(operator)) {
        operands.add(read(from, i, depth + 1));
        from = i + 1;
      }
    }
    operands.add(read(from, end, depth + 1));
    return operands;
  }

  /** Whether a {@code !} in front applies to all of it, which it does not in {@code !a == b}. */
  private boolean isUnary(int start, int end) {
    int i = start;
    while (i < end && tokens.get(i).equals("!")) {
      i++;
    }
    while (i < end) {
      String token = tokens.get(i);
      if (token.equals("<")
          && i + 4 < end
          && tokens.subList(i + 2, i + 5).equals(List.of(">", "(", ")"))) {
        // A call such as getInfo<T>().
        i += 3;
      } else if (CppTokens.isWord(token) || POSTFIX.contains(token)) {
        i = next[i];
      } else {
        return false;
      }
    }
    return true;
  }

  private Formula term(int start, int end) {
    String text = CppTokens.join(tokens.subList(start, end));
    return switch (text) {
      case "true", "1" -> Formula.TRUE;
      case "false", "0" -> Formula.FALSE;
      default -> Formula.term(text);
    };
  }
}
