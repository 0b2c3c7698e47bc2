package dev.jtablegen.generate.codec;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Iterables;
import com.google.common.io.Resources;
import com.google.common.primitives.Bytes;
import dev.jtablegen.backend.GeneratedJava;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Generated codecs agree with a naive one, on random instruction sets; {@code -Dseed} varies them.
 */
final class CodecPropertyTest {
  private static final List<List<Integer>> SIZES =
      List.of(List.of(1, 2, 3, 4), List.of(4, 6, 8), List.of(2, 9, 16));
  private static final Map<String, RandomIsa> ISAS = new LinkedHashMap<>();
  private static final long SEED = Long.getLong("seed", 17);
  private static GeneratedJava java;

  private final Random random = new Random(SEED);

  @BeforeAll
  static void generate(@TempDir Path folder) throws IOException {
    String probe = Resources.toString(CodecPropertyTest.class.getResource("Probe.java.txt"), UTF_8);
    Map<String, String> sources = new HashMap<>();
    for (String order : List.of("little", "big")) {
      for (List<Integer> sizes : SIZES) {
        String name = order + ISAS.size();
        RandomIsa isa = new RandomIsa(new Random(SEED + ISAS.size()), order.equals("big"), sizes);
        ISAS.put(name + ".Probe", isa);
        sources.putAll(CodecTest.generate(name, isa.td(), "byte-order", order));
        sources.put(name + "/Probe.java", "package " + name + ";\n" + probe);
      }
    }
    java = GeneratedJava.compile(folder, sources);
  }

  @Test
  void decodesWordsThatAreWholeOrCutOffOrDamagedAndEncodesThemBack() {
    ISAS.forEach(
        (probe, isa) -> {
          for (int i = 0; i < 600; i++) {
            byte[] word = Bytes.concat(isa.someWord(someOp(isa)), isa.someWord(someOp(isa)));
            word[random.nextInt(word.length)] ^= (byte) (i % 4 == 0 ? 1 << random.nextInt(8) : 0);
            byte[] code = i % 3 == 0 ? Arrays.copyOf(word, random.nextInt(word.length)) : word;
            boolean hasX = random.nextBoolean();
            assertWithMessage("%s of %s", probe, HexFormat.of().formatHex(code))
                .that(answer(probe, "read", code, hasX))
                .isEqualTo(isa.read(code, hasX));
          }
        });
  }

  @Test
  void encodesWhatFitsAndOtherwiseSaysWhyAndWritesNothing() {
    ISAS.forEach(
        (probe, isa) -> {
          for (int i = 0; i < 600; i++) {
            RandomIsa.Op op = someOp(isa);
            List<Long> values = isa.operands(op, isa.someWord(op));
            if (!op.fields().isEmpty() && random.nextBoolean()) {
              disturb(op, values);
            }
            String answer = answer(probe, "write", op.name(), values);
            if (RandomIsa.misfits(op, values).isEmpty()) {
              assertThat(answer).isEqualTo("00" + isa.write(op, values) + "00");
            } else {
              assertThat(answer).containsMatch("^" + op.name() + ": 'f\\d' must be ");
              int wrong = answer.charAt(answer.indexOf("'f") + 2) - '0';
              assertThat(RandomIsa.misfits(op, values)).contains(wrong);
              RandomIsa.Kind kind = op.fields().get(wrong).kind();
              assertThat(answer)
                  .contains(
                      kind.registers().isEmpty()
                          ? "from " + kind.min() + " to " + kind.max()
                          : kind.td());
              assertThat(answer)
                  .endsWith("it is " + values.get(wrong) + ": " + "00".repeat(op.size() + 2));
            }
          }
        });
  }

  @Test
  void allocatesNothing() {
    ISAS.forEach(
        (probe, isa) -> {
          byte[] code = Bytes.concat(isa.ops.stream().map(isa::someWord).toArray(byte[][]::new));
          // The first run loads classes.
          java.call(probe, "allocated", (Object) code);
          assertThat((Long) java.call(probe, "allocated", (Object) code))
              .isLessThan(16L * isa.ops.size());
        });
  }

  /** Moves an operand to an edge of its range, or just over it, or far away. */
  private void disturb(RandomIsa.Op op, List<Long> values) {
    int index = random.nextInt(op.fields().size());
    RandomIsa.Kind kind = op.fields().get(index).kind();
    long[] near = {kind.min(), kind.max(), 0, values.get(index) + (1L << 32), Long.MIN_VALUE};
    values.set(index, near[random.nextInt(near.length)] + random.nextInt(-2, 3));
    if (op.isTied()) {
      values.set(values.size() - 1, values.get(0));
    }
  }

  private RandomIsa.Op someOp(RandomIsa isa) {
    return isa.ops.get(random.nextInt(isa.ops.size()));
  }

  private static String answer(String probe, String question, Object... arguments) {
    Object answers = Objects.requireNonNull(java.call(probe, question, arguments));
    return (String) Iterables.getOnlyElement((Iterable<?>) answers);
  }
}
