package dev.jtablegen.generate.tables.java;

import com.palantir.javapoet.CodeBlock;
import dev.jtablegen.emit.java.GeneratedMethod;
import dev.jtablegen.emit.java.GeneratedType;
import dev.jtablegen.emit.java.PerfectHash;
import dev.jtablegen.generate.tables.model.Cell;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A column of strings that their lengths and a few characters tell apart. Only those are hashed, so
 * that most missing keys are refused unread. Another part compares the rest.
 */
final class JavaSampledPart implements JavaKeyPart {
  /** In a larger table, choosing characters takes long, and saves little of a lookup's time. */
  private static final int MAX_STRINGS = 4096;

  private static final int MAX_SAMPLES = 8;
  private static final int MAX_OFFSET = 64;
  private static final int CASE_BIT = 'a' - 'A';
  private static final long TRIAL_MULTIPLIER = 0x9E3779B97F4A7C15L;

  private final JavaKeyPart whole;

  /** Offsets from the start, or if negative from the end, each held within the string. */
  private final List<Integer> samples = new ArrayList<>();

  private JavaSampledPart(JavaKeyPart whole) {
    this.whole = whole;
  }

  /** A part that samples the cells if it can, or else {@code whole}. */
  static JavaKeyPart around(JavaKeyPart whole, List<Cell> cells) {
    List<String> distinct = cells.stream().map(Cell::foldedText).distinct().toList();
    JavaSampledPart sampled = new JavaSampledPart(whole);
    return distinct.size() <= MAX_STRINGS
            && !distinct.contains("")
            && sampled.chooseSamples(distinct)
        ? sampled
        : whole;
  }

  @Override
  public long hash(long hash, Cell cell, long multiplier) {
    long result = PerfectHash.step(hash, cell.text().length(), multiplier);
    for (int offset : samples) {
      result = PerfectHash.step(result, sample(cell.text(), offset), multiplier);
    }
    return result;
  }

  @Override
  public void addHashing(GeneratedMethod find, PerfectHash perfect) {
    find.returnsIf("${key}.isEmpty()", "${none}").code(perfect.stepCode("${key}.length()"));
    for (int offset : samples) {
      String at =
          offset < 0
              ? "${Math}.max(${key}.length() - " + -offset + ", 0)"
              : "${Math}.min(" + offset + ", ${key}.length() - 1)";
      find.code(perfect.stepCode("(${key}.charAt(" + at + ") | " + CASE_BIT + ")"));
    }
  }

  @Override
  public CodeBlock comparison(GeneratedType index, GeneratedMethod find) {
    return whole.comparison(index, find);
  }

  @Override
  public void addHelpers(GeneratedType index) {
    whole.addHelpers(index);
  }

  /** Keeps taking the character that tells the most strings apart. */
  private boolean chooseSamples(List<String> strings) {
    int reach = Math.min(MAX_OFFSET, strings.stream().mapToInt(String::length).max().orElse(0));
    long[] hashes = strings.stream().mapToLong(text -> text.length() * TRIAL_MULTIPLIER).toArray();
    int separated = countDistinct(hashes);
    while (separated < hashes.length && samples.size() < MAX_SAMPLES) {
      int best = 0;
      for (int offset = -reach; offset < reach; offset++) {
        int count = countDistinct(withSample(hashes, strings, offset));
        if (count > separated) {
          separated = count;
          best = offset;
        }
      }
      samples.add(best);
      hashes = withSample(hashes, strings, best);
    }
    return separated == hashes.length;
  }

  private static long[] withSample(long[] hashes, List<String> strings, int offset) {
    long[] next = new long[hashes.length];
    for (int i = 0; i < next.length; i++) {
      next[i] = PerfectHash.step(hashes[i], sample(strings.get(i), offset), TRIAL_MULTIPLIER);
    }
    return next;
  }

  private static int sample(String text, int offset) {
    int at = offset < 0 ? Math.max(text.length() + offset, 0) : Math.min(offset, text.length() - 1);
    return text.charAt(at) | CASE_BIT;
  }

  private static int countDistinct(long[] values) {
    long[] sorted = values.clone();
    Arrays.sort(sorted);
    int count = 0;
    for (int i = 0; i < sorted.length; i++) {
      count += i == 0 || sorted[i] != sorted[i - 1] ? 1 : 0;
    }
    return count;
  }
}
