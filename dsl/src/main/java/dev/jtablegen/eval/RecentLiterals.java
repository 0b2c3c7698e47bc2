package dev.jtablegen.eval;

import org.jspecify.annotations.Nullable;

/**
 * Shares the short strings and lists that a description repeats on line after line, so that the
 * collector has fewer to copy. Each slot remembers only the last one that hashed to it.
 */
final class RecentLiterals {
  private static final int SLOTS = 1 << 12;
  private static final int MAX_STRING_LENGTH = 12;
  private static final int MAX_LIST_WEIGHT = 64;

  private final @Nullable StringTerm[] strings = new StringTerm[SLOTS];
  private final @Nullable ListTerm[] lists = new ListTerm[SLOTS];

  StringTerm string(String text) {
    if (text.length() > MAX_STRING_LENGTH) {
      return StringTerm.of(text);
    }
    int slot = slotOf(text.hashCode());
    StringTerm recent = strings[slot];
    if (recent == null || !recent.text().equals(text)) {
      recent = StringTerm.of(text);
      strings[slot] = recent;
    }
    return recent;
  }

  ListTerm list(ListTerm list) {
    if (list.summary != 0 || list.weight > MAX_LIST_WEIGHT) {
      return list;
    }
    int slot = slotOf(list.hashCode());
    ListTerm recent = lists[slot];
    if (recent == null || !holdSameTerms(recent, list)) {
      recent = list;
      lists[slot] = recent;
    }
    return recent;
  }

  /** Equal elements are not enough: each {@code ?} knows which field it was read from. */
  private static boolean holdSameTerms(ListTerm a, ListTerm b) {
    boolean same = a.size == b.size && a.type.equals(b.type);
    for (int i = 0; same && i < a.size; i++) {
      same = a.get(i).is(b.get(i));
    }
    return same;
  }

  private static int slotOf(int hash) {
    return (hash ^ hash >>> 12) & (SLOTS - 1);
  }
}
