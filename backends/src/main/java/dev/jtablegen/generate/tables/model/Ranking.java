package dev.jtablegen.generate.tables.model;

import java.util.List;

/**
 * How the rows of a table sort by some key.
 *
 * @param order the position of every row, sorted by key and then by position
 * @param runs where in {@code order} each distinct key starts
 */
public record Ranking(List<Integer> order, List<Integer> runs) {
  /** The positions of the rows that share one of the distinct keys. */
  public List<Integer> rowsOfRun(int run) {
    return order.subList(runs.get(run), endOfRun(run));
  }

  int endOfRun(int run) {
    return run + 1 < runs.size() ? runs.get(run + 1) : order.size();
  }
}
