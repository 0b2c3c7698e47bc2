package dev.jtablegen.emit.rules;

import com.palantir.javapoet.CodeBlock;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;

/**
 * Keeps methods under 8,000 bytes, beyond which HotSpot leaves them to its interpreter. A size is a
 * count of names and numbers in the source, each of which takes about four bytes.
 */
final class MethodSize {
  static final int LIMIT = 1_400;

  /** A test, with its share of a declaration or a case. */
  static final int TEST = 8;

  private static final Pattern WORD = Pattern.compile("\\w+");

  private MethodSize() {}

  static int of(CodeBlock code) {
    return (int) WORD.matcher(code.toString()).results().count();
  }

  static int of(List<Candidate> candidates) {
    return candidates.stream().mapToInt(Candidate::size).sum();
  }

  /** Cuts a list into parts that each fit a method, or else have only one item. */
  static <T> List<List<T>> cut(List<T> items, ToIntFunction<T> size) {
    List<List<T>> parts = new ArrayList<>();
    int room = 0;
    for (T item : items) {
      room -= size.applyAsInt(item);
      if (room < 0) {
        parts.add(new ArrayList<>());
        room = LIMIT - size.applyAsInt(item);
      }
      parts.get(parts.size() - 1).add(item);
    }
    return parts;
  }
}
