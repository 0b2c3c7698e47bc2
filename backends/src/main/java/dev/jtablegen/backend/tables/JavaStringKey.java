package dev.jtablegen.backend.tables;

import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.jtablegen.backend.java.JavaNames;
import dev.jtablegen.backend.java.PackedData;
import dev.jtablegen.backend.java.PerfectHash;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/**
 * Hashes the strings of one key column, whatever their case. Where the length and a few characters
 * tell all the strings apart, it reads only those.
 */
final class JavaStringKey {
  /** In a larger table, choosing characters takes long, and saves little of a lookup's time. */
  private static final int MAX_SAMPLED_STRINGS = 4096;

  private static final int MAX_SAMPLES = 8;
  private static final int MAX_OFFSET = 64;
  private static final int CASE_BIT = 'a' - 'A';
  private static final long TRIAL_MULTIPLIER = 0x9E3779B97F4A7C15L;

  /** Offsets from the start, or if negative from the end, each held within the string. */
  private final List<Integer> samples = new ArrayList<>();

  private final boolean isSampled;

  JavaStringKey(List<String> folded) {
    List<String> distinct = folded.stream().distinct().toList();
    isSampled =
        distinct.size() <= MAX_SAMPLED_STRINGS && !distinct.contains("") && chooseSamples(distinct);
  }

  long hash(long start, String folded, long multiplier) {
    if (!isSampled) {
      return PerfectHash.stepOver(start, folded, multiplier);
    }
    long hash = PerfectHash.step(start, folded.length(), multiplier);
    for (int offset : samples) {
      hash = PerfectHash.step(hash, sample(folded, offset), multiplier);
    }
    return hash;
  }

  /** The statements that do what {@link #hash} does, or return {@code none}. */
  CodeBlock hashingCode(
      PerfectHash perfect, String hash, String key, JavaNames locals, CodeBlock none) {
    CodeBlock.Builder code = CodeBlock.builder();
    String length = locals.claim("length");
    code.addStatement("int $L = $L.length()", length, key);
    code.addStatement("$L = $L", hash, perfect.stepCode(hash, length));
    if (!isSampled) {
      String i = locals.claim("i");
      return code.beginControlFlow("for (int $1L = 0; $1L < $2L; $1L++)", i, length)
          .addStatement(
              "$L = $L", hash, perfect.stepCode(hash, "fold(" + key + ".charAt(" + i + "))"))
          .endControlFlow()
          .build();
    }
    code.beginControlFlow("if ($L == 0)", length).addStatement("return $L", none).endControlFlow();
    for (int offset : samples) {
      CodeBlock at =
          offset < 0
              ? CodeBlock.of("$T.max($L - $L, 0)", Math.class, length, -offset)
              : CodeBlock.of("$T.min($L, $L - 1)", Math.class, offset, length);
      CodeBlock part = CodeBlock.of("($L.charAt($L) | $L)", key, at, CASE_BIT);
      code.addStatement("$L = $L", hash, perfect.stepCode(hash, part));
    }
    return code.build();
  }

  /**
   * The test of whether a key matches the string {@code held}, which is {@code texts[at]}. The JVM
   * compares equal strings fastest, so a small table keeps each in the other case as well.
   */
  static CodeBlock comparison(
      TypeSpec.Builder type,
      PackedData data,
      JavaColumn key,
      String held,
      List<String> texts,
      String at) {
    String shortcut = "";
    if (texts.size() <= MAX_SAMPLED_STRINGS) {
      String field = "OTHER_CASE_" + key.column().position();
      List<String> others = texts.stream().map(JavaStringKey::inOtherCase).toList();
      type.addField(PackedData.field(String[].class, field, data.strings(others)));
      shortcut = " || " + key.name() + ".equals(" + field + "[" + at + "])";
    }
    return CodeBlock.of("($1L.equals($2L)$3L || matches($1L, $2L))", key.name(), held, shortcut);
  }

  private static String inOtherCase(String text) {
    String upper = Cell.fold(text);
    String lower = text.toLowerCase(Locale.ROOT);
    return upper.equals(text) && Cell.fold(lower).equals(upper) ? lower : upper;
  }

  /** The methods {@code fold} and {@code matches}, which ignore the case of ASCII letters only. */
  static List<MethodSpec> helpers() {
    return List.of(
        MethodSpec.methodBuilder("fold")
            .addModifiers(STATIC)
            .returns(int.class)
            .addParameter(char.class, "c")
            .addComment("Both differences are negative only from 'a' to 'z'.")
            .addStatement("return c - (('a' - 1 - c & c - 'z' - 1) >> 31 & 32)")
            .build(),
        MethodSpec.methodBuilder("matches")
            .addModifiers(STATIC)
            .returns(boolean.class)
            .addParameter(String.class, "key")
            .addParameter(String.class, "held")
            .addCode(
                """
                if (key.length() != held.length()) {
                  return false;
                }
                for (int i = 0; i < key.length(); i++) {
                  if (fold(key.charAt(i)) != fold(held.charAt(i))) {
                    return false;
                  }
                }
                return true;
                """)
            .build());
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
