package dev.jtablegen.diagnostics;

import java.util.Collection;
import java.util.Locale;
import java.util.Optional;

/** Finds the name that a misspelt one was meant to be. */
final class Spelling {
  private static final int MAX_EDITS = 3;
  private static final int MAX_LENGTH = 200;

  private Spelling() {}

  /** The nearest candidate, if at most a third of the word differs; ties go alphabetically. */
  static Optional<String> closest(String word, Collection<String> candidates) {
    if (word.length() > MAX_LENGTH) {
      return Optional.empty();
    }
    String lower = word.toLowerCase(Locale.ROOT);
    int allowed = Math.min(MAX_EDITS, word.length() / 3);
    String best = null;
    for (String candidate : candidates) {
      if (Math.abs(candidate.length() - word.length()) > allowed || candidate.equals(word)) {
        continue;
      }
      int edits = edits(lower, candidate.toLowerCase(Locale.ROOT));
      if (edits < allowed
          || (edits == allowed && (best == null || candidate.compareTo(best) < 0))) {
        best = candidate;
        allowed = edits;
      }
    }
    return Optional.ofNullable(best);
  }

  /** Counts insertions, deletions, replacements and swaps of neighbours. */
  private static int edits(String a, String b) {
    int[][] cost = new int[a.length() + 1][b.length() + 1];
    for (int i = 0; i <= a.length(); i++) {
      for (int j = 0; j <= b.length(); j++) {
        if (i == 0 || j == 0) {
          cost[i][j] = i + j;
          continue;
        }
        int replace = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        cost[i][j] = Math.min(replace, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
        if (i > 1
            && j > 1
            && a.charAt(i - 1) == b.charAt(j - 2)
            && a.charAt(i - 2) == b.charAt(j - 1)) {
          cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
      }
    }
    return cost[a.length()][b.length()];
  }
}
