package dev.jtablegen.generate.combiner.table;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Lists variants in nested blocks, so that what neighbours begin with is checked once.
 *
 * <p>A run of variants that begin with the same checks goes in a block behind those. Neighbouring
 * runs that each ask for another opcode, or another type of one operand, are the cases of a switch.
 * Each method takes variants of which the first {@code made} checks are behind it. A shared check
 * reads only the root, as no other instruction has been looked up yet.
 *
 * <p>The nesting follows the algorithm of LLVM's GlobalISel match table (Apache-2.0 WITH
 * LLVM-exception), because it shows in the output, which must equal llvm-tblgen's.
 */
record NestedBlocks(Listing listing, Pools pools) {
  /** The number of times that runs are formed: by opcode, and once more within each of those. */
  private static final int LEVELS = 2;

  void list(List<TableEntry> entries) {
    list(entries, 0, LEVELS);
  }

  private void list(List<TableEntry> entries, int made, int levels) {
    List<List<TableEntry>> runs = runsOf(entries, made);
    int next = 0;
    while (next < runs.size()) {
      SortedMap<Integer, List<TableEntry>> cases = casesOf(runs.subList(next, runs.size()), made);
      if (cases.size() > 1) {
        listSwitch(cases, made, levels);
      } else {
        listRun(runs.get(next), made, levels);
      }
      next += Math.max(1, cases.size());
    }
  }

  private static List<List<TableEntry>> runsOf(List<TableEntry> entries, int made) {
    List<List<TableEntry>> runs = new ArrayList<>();
    int start = 0;
    for (int end = 1; end <= entries.size(); end++) {
      if (end == entries.size() || !entries.get(start).shares(made, entries.get(end))) {
        runs.add(entries.subList(start, end));
        start = end;
      }
    }
    return runs;
  }

  /** As many of the first runs as one jump can tell apart, by the value that leads to each. */
  private SortedMap<Integer, List<TableEntry>> casesOf(List<List<TableEntry>> runs, int made) {
    SortedMap<Integer, List<TableEntry>> cases = new TreeMap<>();
    TableCheck.Choice first = runs.get(0).get(0).choiceAt(made);
    for (List<TableEntry> run : runs) {
      TableCheck.Choice choice = run.get(0).choiceAt(made);
      if (first == null || choice == null || choice.operand() != first.operand()) {
        break;
      }
      int value = choice.operand() < 0 ? choice.key() : pools.typeId(choice.key());
      if (cases.putIfAbsent(value, run) != null) {
        break;
      }
    }
    return cases;
  }

  private void listRun(List<TableEntry> run, int made, int levels) {
    if (run.size() == 1) {
      run.get(0).writeTo(listing, made);
      return;
    }
    int shared = made;
    while (runsOf(run, shared).size() == 1) {
      shared++;
    }
    int label = shared > made ? listing.beginTry("") : -1;
    run.get(0).shareable.subList(made, shared).forEach(check -> listing.add(check.line()));
    if (levels > 1) {
      list(byResultType(run, shared), shared, levels - 1);
    } else {
      for (TableEntry entry : run) {
        entry.writeTo(listing, shared);
      }
    }
    if (label >= 0) {
      listing.add(TableLine.of("GIM_Reject"));
      listing.endTry(label);
    }
  }

  /** Sorts the neighbours that next ask for the result's type, as no two types can both match. */
  private static List<TableEntry> byResultType(List<TableEntry> entries, int made) {
    List<TableEntry> sorted = new ArrayList<>(entries);
    Comparator<TableEntry> byType = Comparator.comparingInt(entry -> resultType(entry, made));
    int start = 0;
    for (int end = 0; end <= sorted.size(); end++) {
      if (end == sorted.size() || resultType(sorted.get(end), made) < 0) {
        sorted.subList(start, end).sort(byType);
        start = end + 1;
      }
    }
    return sorted;
  }

  private static int resultType(TableEntry entry, int made) {
    TableCheck.Choice choice = entry.choiceAt(made);
    return choice != null && choice.operand() == 0 ? choice.key() : -1;
  }

  private void listSwitch(SortedMap<Integer, List<TableEntry>> cases, int made, int levels) {
    int firstLabel = listing.newLabels(cases.size() + 1);
    int otherwise = firstLabel + cases.size();
    int operand = choiceOf(cases.values().iterator().next(), made).operand();
    TableLine line =
        operand < 0
            ? TableLine.of("GIM_SwitchOpcode").index("MI", 0)
            : TableLine.of("GIM_SwitchType").index("MI", 0).index("Op", operand);
    line.note("[").value(2, cases.firstKey()).value(2, cases.lastKey() + 1L).note(")");
    line.note("default:").jumpTo(otherwise);
    int label = firstLabel;
    for (int value = cases.firstKey(); value <= cases.lastKey(); value++) {
      List<TableEntry> run = cases.get(value);
      if (run == null) {
        line.value(4, 0);
      } else {
        listing.add(line);
        line = new TableLine().note(choiceOf(run, made).label()).jumpTo(label++);
      }
    }
    listing.add(line);
    label = firstLabel;
    for (List<TableEntry> run : cases.values()) {
      listing.place(label++);
      listRun(run, made + 1, levels);
      listing.add(TableLine.of("GIM_Reject"));
    }
    listing.place(otherwise);
  }

  private static TableCheck.Choice choiceOf(List<TableEntry> run, int made) {
    return Objects.requireNonNull(run.get(0).choiceAt(made));
  }
}
