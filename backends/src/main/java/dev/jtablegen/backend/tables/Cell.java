package dev.jtablegen.backend.tables;

import dev.jtablegen.model.Value;
import java.util.List;

/**
 * One value in a table.
 *
 * @param number a number, an enumerator's value, an opcode or an intrinsic's id
 * @param text a string, or the name of an enumerator, an instruction or an intrinsic
 * @param elements those of a list
 */
record Cell(Value value, long number, String text, List<Cell> elements) {
  /** The text as lookups compare it: ASCII letters in upper case, and all else as it is. */
  String foldedText() {
    return fold(text);
  }

  static String fold(String text) {
    char[] folded = text.toCharArray();
    for (int i = 0; i < folded.length; i++) {
      if (folded[i] >= 'a' && folded[i] <= 'z') {
        folded[i] = Character.toUpperCase(folded[i]);
      }
    }
    return new String(folded);
  }
}
