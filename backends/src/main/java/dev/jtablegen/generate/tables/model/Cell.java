package dev.jtablegen.generate.tables.model;

import dev.jtablegen.model.Value;
import java.util.List;

/**
 * One value in a table.
 *
 * @param number a number, an enumerator's value, an opcode or an intrinsic's id
 * @param text a string, or the name of an enumerator, an instruction or an intrinsic
 * @param elements those of a list
 */
public record Cell(Value value, Shape shape, long number, String text, List<Cell> elements) {
  /** The sort of the value, kept here since in a large table the value is seldom in the cache. */
  public enum Shape {
    BIT,
    BITS,
    INT,
    STRING,
    CODE,
    DEF,
    LIST
  }

  Cell(Value value, Shape shape, long number, String text) {
    this(value, shape, number, text, List.of());
  }

  /** The text as lookups compare it: ASCII letters in upper case, and all else as it is. */
  public String foldedText() {
    return fold(text);
  }

  public static String fold(String text) {
    char[] folded = text.toCharArray();
    for (int i = 0; i < folded.length; i++) {
      if (folded[i] >= 'a' && folded[i] <= 'z') {
        folded[i] = (char) (folded[i] - 'a' + 'A');
      }
    }
    return new String(folded);
  }
}
