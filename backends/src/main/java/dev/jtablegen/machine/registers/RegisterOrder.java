package dev.jtablegen.machine.registers;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * The order in which LLVM numbers registers. A name is taken as runs of letters and of digits;
 * registers go by {@code PositionOrder}, the count of runs, all the letters, and last all the
 * numbers.
 */
final class RegisterOrder {
  private RegisterOrder() {}

  static List<Register> sorted(List<Register> registers) {
    List<Key> keys = new ArrayList<>(registers.size());
    for (Register register : registers) {
      keys.add(new Key(register, spelling(register.name)));
    }
    Collections.sort(keys);
    List<Register> sorted = new ArrayList<>(keys.size());
    for (Key key : keys) {
      sorted.add(key.register);
    }
    return sorted;
  }

  /** Rearranges a name so that plain comparison of text gives the order. */
  private static String spelling(String name) {
    char[] chars = name.toCharArray();
    StringBuilder letters = new StringBuilder(chars.length + 2).append('\0');
    StringBuilder numbers = new StringBuilder(chars.length);
    int runs = 0;
    for (int start = 0, end = 0; start < chars.length; start = end) {
      while (end < chars.length && isDigit(chars[end]) == isDigit(chars[start])) {
        end++;
      }
      if (runs++ % 2 == 0) {
        letters.append(chars, start, end - start).append('\0');
      } else {
        numbers.append((char) (end - start)).append(chars, start, end - start);
      }
    }
    letters.setCharAt(0, (char) runs);
    return letters.append(numbers).toString();
  }

  private static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }

  private record Key(Register register, String spelling) implements Comparable<Key> {
    @Override
    public int compareTo(Key other) {
      int byPosition = Long.compare(register.traits.position(), other.register.traits.position());
      return byPosition != 0 ? byPosition : spelling.compareTo(other.spelling);
    }
  }
}
