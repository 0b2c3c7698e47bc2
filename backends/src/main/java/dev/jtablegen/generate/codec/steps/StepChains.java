package dev.jtablegen.generate.codec.steps;

import dev.jtablegen.emit.java.GeneratedType;
import dev.jtablegen.emit.java.Numbering;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Lists of steps, linked so that equal tails are shared. A step is a row of numbers, and its last
 * is that of the next step, counted from 1. The end of a chain is 0.
 *
 * <p>A processor guesses where a loop ends from where it last did, and a wrong guess costs as much
 * as a whole instruction's steps. So steps are taken in batches, of a length that most chains fit.
 */
final class StepChains {
  private static final double SHARE_THAT_FITS = 0.9;
  private static final int MAX_BATCH = 8;

  private final Numbering<List<Long>> rows = new Numbering<>();

  /** Adds a chain, and returns its first step. */
  int add(List<List<Long>> steps) {
    int next = 0;
    for (int i = steps.size() - 1; i >= 0; i--) {
      List<Long> row = new ArrayList<>(steps.get(i));
      row.add((long) next);
      next = rows.numberOf(row) + 1;
    }
    return next;
  }

  /** Adds a chain for each encoding, which steps that have no effect fill up to whole batches. */
  void addPadded(GeneratedType type, List<List<List<Long>>> chains, List<Long> idle) {
    int[] lengths = chains.stream().mapToInt(List::size).sorted().toArray();
    int usual = lengths[(int) (SHARE_THAT_FITS * lengths.length)];
    int batch = Math.max(1, Math.min(MAX_BATCH, usual));
    int[] firsts = new int[chains.size()];
    for (int i = 0; i < firsts.length; i++) {
      int missing = chains.get(i).isEmpty() ? batch : Math.floorMod(-chains.get(i).size(), batch);
      List<List<Long>> padded = new ArrayList<>(Collections.nCopies(missing, idle));
      padded.addAll(chains.get(i));
      firsts[i] = add(padded);
    }
    type.table(int.class, "BATCH", batch).holds("Each encoding's steps are a multiple of this.");
    type.table("FIRST_STEPS", firsts).holds("By encoding.");
    type.table("STEPS", rows.all().stream().flatMap(List::stream).mapToLong(cell -> cell).toArray())
        .holds("The components of each step, of which the last is the number of the next.");
  }
}
