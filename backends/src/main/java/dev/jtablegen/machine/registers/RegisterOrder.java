package dev.jtablegen.machine.registers;

import java.util.Comparator;

/**
 * The order in which LLVM numbers registers. A name is taken as runs of letters and of digits;
 * registers go by {@code PositionOrder}, the count of runs, all the letters, and last all the
 * numbers.
 */
enum RegisterOrder implements Comparator<Register> {
  INSTANCE;

  @Override
  public int compare(Register a, Register b) {
    int byPosition = Long.compare(a.traits.position(), b.traits.position());
    return byPosition != 0 ? byPosition : a.sortKey.compareTo(b.sortKey);
  }

  /** Rearranges a name so that plain comparison of text gives the order. */
  static String keyOf(String name) {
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
}
