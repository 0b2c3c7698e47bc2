package dev.jtablegen.generate.combiner.table;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/**
 * The order in which LLVM's table tries rules: the more demanding first.
 *
 * <p>It is not a total order, as it compares lists of unlike length only as far as the shorter
 * goes. So the result depends on the sorting method, and this one makes the comparisons that
 * llvm-tblgen's Linux builds do: insertion sort in sevens, then merges. The order itself follows
 * LLVM's algorithm (Apache-2.0 WITH LLVM-exception), as it shows in the output.
 */
final class Priority {
  private static final int RUN = 7;

  private Priority() {}

  static List<TableEntry> sorted(List<TableEntry> rules) {
    int half = (rules.size() + 1) / 2;
    List<TableEntry> left = mergeRuns(rules.subList(0, half));
    List<TableEntry> right = mergeRuns(rules.subList(half, rules.size()));
    return left.size() == right.size() ? merge(left, right) : mergeFromEnd(left, right);
  }

  private static List<TableEntry> mergeRuns(List<TableEntry> rules) {
    List<TableEntry> result = new ArrayList<>();
    for (int i = 0; i < rules.size(); i++) {
      TableEntry rule = rules.get(i);
      int start = i - i % RUN;
      int at = i > start && precedes(rule, result.get(start)) ? start : i;
      while (at > start && precedes(rule, result.get(at - 1))) {
        at--;
      }
      result.add(at, rule);
    }
    for (int width = RUN; width < result.size(); width *= 2) {
      List<TableEntry> merged = new ArrayList<>();
      for (int start = 0; start < result.size(); start += 2 * width) {
        int middle = Math.min(start + width, result.size());
        merged.addAll(
            merge(
                result.subList(start, middle),
                result.subList(middle, Math.min(middle + width, result.size()))));
      }
      result = merged;
    }
    return result;
  }

  private static List<TableEntry> merge(List<TableEntry> left, List<TableEntry> right) {
    List<TableEntry> merged = new ArrayList<>();
    int l = 0;
    int r = 0;
    while (l < left.size() || r < right.size()) {
      boolean takeRight =
          l == left.size() || (r < right.size() && precedes(right.get(r), left.get(l)));
      merged.add(takeRight ? right.get(r++) : left.get(l++));
    }
    return merged;
  }

  private static List<TableEntry> mergeFromEnd(List<TableEntry> left, List<TableEntry> right) {
    Deque<TableEntry> merged = new ArrayDeque<>();
    int l = left.size() - 1;
    int r = right.size() - 1;
    while (l >= 0 || r >= 0) {
      boolean takeLeft = r < 0 || (l >= 0 && precedes(right.get(r), left.get(l)));
      merged.push(takeLeft ? left.get(l--) : right.get(r--));
    }
    return new ArrayList<>(merged);
  }

  private static boolean precedes(TableEntry a, TableEntry b) {
    return compare(a.root, b.root) < 0;
  }

  private static int compare(NodeChecks a, NodeChecks b) {
    int order = Integer.compare(b.operands().size(), a.operands().size());
    if (order == 0) {
      order = a.opcode().compareTo(b.opcode());
    }
    if (order == 0) {
      order = compare(a.own(), b.own());
    }
    for (int i = 0; order == 0 && i < a.operands().size(); i++) {
      List<TableCheck> ofA = a.operands().get(i).checks();
      List<TableCheck> ofB = b.operands().get(i).checks();
      order =
          ofA.size() == ofB.size() ? compare(ofA, ofB) : Integer.compare(ofB.size(), ofA.size());
    }
    return order;
  }

  private static int compare(List<TableCheck> a, List<TableCheck> b) {
    int order = 0;
    for (int i = 0; order == 0 && i < Math.min(a.size(), b.size()); i++) {
      order = a.get(i).kind().compareTo(b.get(i).kind());
      NodeChecks nestedA = a.get(i).nested();
      NodeChecks nestedB = b.get(i).nested();
      if (order == 0 && nestedA != null && nestedB != null) {
        order = compare(nestedA, nestedB);
      }
    }
    return order;
  }
}
