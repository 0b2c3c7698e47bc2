package dev.jtablegen.generate.codec;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Iterables;
import com.google.common.io.Resources;
import com.google.common.primitives.Bytes;
import dev.jtablegen.backend.GeneratedJava;
import dev.jtablegen.generate.codec.RandomIsa.Shape;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Generated codecs agree with a naive one, on random instruction sets; {@code -Dseed} varies them.
 */
final class CodecPropertyTest {
  /** Each is tried in both byte orders. */
  private static final List<Shape> USUAL =
      List.of(
          new Shape(40, List.of(1, 2, 3, 4), 5, 8, false),
          new Shape(40, List.of(4, 6, 8), 5, 8, false),
          new Shape(40, List.of(2, 9, 16), 5, 8, false));

  /** The seed chooses the byte order of each. */
  private static final List<Shape> ODD =
      List.of(
          new Shape(8, List.of(1), 0, 8, false),
          new Shape(6, List.of(256, 40), 24, 8, false),
          new Shape(130, List.of(8), 5, 3000, true));

  private static final Map<String, RandomIsa> ISAS = new LinkedHashMap<>();
  private static final long SEED = Long.getLong("seed", 17);
  private static GeneratedJava java;

  private final Random random = new Random(SEED);

  @BeforeAll
  static void generate(@TempDir Path folder) throws IOException {
    String probe = Resources.toString(CodecPropertyTest.class.getResource("Probe.java.txt"), UTF_8);
    Map<String, String> sources = new HashMap<>();
    List<Shape> shapes = Stream.of(USUAL, USUAL, ODD).flatMap(List::stream).toList();
    for (Shape shape : shapes) {
      String order = (SEED + ISAS.size()) % 2 == 0 ? "little" : "big";
      String name = order + ISAS.size();
      RandomIsa isa = new RandomIsa(new Random(SEED + ISAS.size()), order.equals("big"), shape);
      ISAS.put(name + ".Probe", isa);
      sources.putAll(CodecTest.generate(name, isa.td(), "byte-order", order));
      sources.put(name + "/Probe.java", "package " + name + ";\n" + probe);
    }
    // The last must reach the frugal tables.
    String crowded = sources.get((SEED % 2 == 0 ? "little" : "big") + "8/TEncoderTables.java");
    assertThat(crowded).contains("TEncoder.codeOf(");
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
              assertThat(answer).containsMatch("^" + op.name() + ": 'f\\d+' must be ");
              int wrong = Integer.parseInt(answer.split("'f?", -1)[1]);
              assertThat(RandomIsa.misfits(op, values)).contains(wrong);
              assertThat(answer).contains(op.fields().get(wrong).kind().words());
              assertThat(answer)
                  .endsWith("it is " + values.get(wrong) + ": " + "00".repeat(op.size() + 2));
            }
          }
        });
  }

  @Test
  void refusesTiedOperandsThatDifferAndFurtherOnesUnlessVariadic() {
    ISAS.forEach(
        (probe, isa) -> {
          for (RandomIsa.Op op : isa.ops) {
            List<Long> values = isa.operands(op, isa.someWord(op));
            if (!RandomIsa.misfits(op, values).isEmpty()) {
              continue;
            }
            for (int tie = 0; tie < op.ties(); tie++) {
              List<Long> untied = new ArrayList<>(values);
              untied.set(op.fields().size() + tie, values.get(tie) + 1);
              assertThat(answer(probe, "write", op.name(), untied))
                  .contains("'again" + tie + "' must be the same as 'f" + tie + "'");
            }
            values.add(1L);
            assertThat(answer(probe, "write", op.name(), values))
                .contains(op.isVariadic() ? isa.write(op, values) : "the number of operands");
          }
        });
  }

  @Test
  void writesNothingOfAWordThatAnArrayHasNoRoomFor() {
    ISAS.forEach(
        (probe, isa) -> {
          for (RandomIsa.Op op : isa.ops) {
            byte[] word = isa.someWord(op);
            if (isa.read(word, true).startsWith(op.name() + " ")) {
              assertThat(answer(probe, "writeOutside", (Object) word))
                  .isEqualTo("00".repeat(word.length));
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
    RandomKind kind = op.fields().get(index).kind();
    long[] near = {kind.min(), kind.max(), 0, values.get(index) + (1L << 32), Long.MIN_VALUE};
    values.set(index, near[random.nextInt(near.length)] + random.nextInt(-2, 3));
    if (index < op.ties()) {
      values.set(op.fields().size() + index, values.get(index));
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
