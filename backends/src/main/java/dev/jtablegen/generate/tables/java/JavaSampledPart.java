package dev.jtablegen.generate.tables.java;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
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
  private final String key;

  /** Offsets from the start, or if negative from the end, each held within the string. */
  private final List<Integer> samples = new ArrayList<>();

  private JavaSampledPart(JavaKeyPart whole, String key) {
    this.whole = whole;
    this.key = key;
  }

  /** A part that samples the cells if it can, or else {@code whole}. */
  static JavaKeyPart around(JavaKeyPart whole, JavaColumn column, List<Cell> cells) {
    List<String> distinct = cells.stream().map(Cell::foldedText).distinct().toList();
    JavaSampledPart sampled = new JavaSampledPart(whole, column.name());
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
  public CodeBlock hashingCode(PerfectHash perfect, String hash, CodeBlock none) {
    CodeBlock.Builder code =
        CodeBlock.builder()
            .beginControlFlow("if ($L.isEmpty())", key)
            .addStatement("return $L", none)
            .endControlFlow()
            .addStatement("$L = $L", hash, perfect.stepCode(hash, key + ".length()"));
    for (int offset : samples) {
      CodeBlock at =
          offset < 0
              ? CodeBlock.of("$T.max($L.length() - $L, 0)", Math.class, key, -offset)
              : CodeBlock.of("$T.min($L, $L.length() - 1)", Math.class, offset, key);
      CodeBlock part = CodeBlock.of("($L.charAt($L) | $L)", key, at, CASE_BIT);
      code.addStatement("$L = $L", hash, perfect.stepCode(hash, part));
    }
    return code.build();
  }

  @Override
  public CodeBlock readingCode(CodeBlock none) {
    return whole.readingCode(none);
  }

  @Override
  public boolean readsToHash() {
    return false;
  }

  @Override
  public CodeBlock comparison(Candidate candidate) {
    return whole.comparison(candidate);
  }

  @Override
  public List<MethodSpec> helpers() {
    return whole.helpers();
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
