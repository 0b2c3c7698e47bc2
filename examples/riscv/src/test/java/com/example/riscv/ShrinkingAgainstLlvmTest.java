package com.example.riscv;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.example.riscv.RiscVOperands.XReg64;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("external")
final class ShrinkingAgainstLlvmTest {
  private static final RiscVFeatures FEATURES = RiscVFeatures.of(RiscVFeatures.Processor.RV64GC);
  private static final String TARGET = "-triple=riscv64 -mattr=+m,+a,+f,+d,+c";

  private final Random random = new Random(Long.getLong("seed", 17));
  private final ByteBuffer buffer = ByteBuffer.allocate(1 << 21).order(ByteOrder.LITTLE_ENDIAN);
  private final RiscVAssembler code = new RiscVAssembler(buffer, FEATURES);
  private final RiscVDecoder decoder = new RiscVDecoder(FEATURES);
  private final RiscVInst inst = new RiscVInst();

  @TempDir Path folder;

  /** The words are what each short instruction stands for, and those with a bit or two changed. */
  @Test
  void shrinksWhatLlvmDoes() throws Exception {
    var shrinker = new RiscVShrinker(FEATURES);
    ByteBuffer word = ByteBuffer.allocate(4).order(ByteOrder.LITTLE_ENDIAN);
    StringBuilder bytes = new StringBuilder();
    code.shrinking(true);
    for (int half = 0; half < 1 << 16; half++) {
      if (decoder.decode(word.putInt(0, half), 0, inst) == 2) {
        assertThat(shrinker.expand(inst)).isTrue();
        new RiscVEncoder(FEATURES).encode(inst, word, 0);
        for (int changes = 0; changes < 3; changes++) {
          if (decoder.decode(word, 0, inst) == 4) {
            code.emit(inst);
            bytes
                .append(HexFormat.ofDelimiter(" ").withPrefix("0x").formatHex(word.array()))
                .append('\n');
          }
          word.putInt(0, word.getInt(0) ^ 1 << 7 + random.nextInt(25));
        }
      }
    }
    String text = run("llvm-mc -disassemble -M no-aliases " + TARGET, bytes);

    assertSameAs(text);
  }

  /** LLVM also shrinks a branch to a later label, unless it is told not to. */
  @Test
  void labelsAreWhereLlvmPutsThem() throws Exception {
    int count = 2_000;
    List<RiscVLabel> labels = Stream.generate(code::label).limit(count).toList();
    StringBuilder text = new StringBuilder();
    code.shrinking(true);
    for (int i = 0; i < count; i++) {
      XReg64 register = XReg64.values()[1 + random.nextInt(15)];
      int value = random.nextInt(100) - 50 | 1;
      int to = Math.max(0, Math.min(count - 1, i + random.nextInt(400) - 300));
      String name = register.name().toLowerCase(Locale.ROOT);
      code.bind(labels.get(i)).addi(register, register, value);
      text.append("L%d: addi %s, %2$s, %d\n".formatted(i, name, value));
      String branch = List.of("beqz %s, L%d", "bne %s, a0, L%d", "j L%2$d", "jal L%2$d").get(i % 4);
      switch (i % 4) {
        case 0 -> code.beqz(register, labels.get(to));
        case 1 -> code.bne(register, XReg64.A0, labels.get(to));
        case 2 -> code.j(labels.get(to));
        default -> code.jal(labels.get(to));
      }
      text.append(to > i ? ".option norvc\n" : "").append(branch.formatted(name, to));
      text.append("\n.option rvc\n");
    }

    assertSameAs(text);
    Arrays.fill(buffer.clear().array(), (byte) 0);
    RiscVTextAssembler.assemble(
        text.toString().replace(".option", "#"), new RiscVParser(FEATURES), code);
    assertSameAs(text);
  }

  private void assertSameAs(CharSequence text) throws Exception {
    run("llvm-mc -filetype=obj -o code.o " + TARGET, text);
    run("llvm-objcopy -O binary -j .text code.o code.bin", "");
    byte[] expected = Files.readAllBytes(folder.resolve("code.bin"));
    int at = Arrays.mismatch(expected, Arrays.copyOf(buffer.array(), code.finish()));
    if (at >= 0) {
      decoder.decode(buffer, at & -2, inst);
    }
    assertWithMessage("the first difference, near %s", inst).that(at).isEqualTo(-1);
  }

  private String run(String command, CharSequence input) throws Exception {
    List<String> words = new ArrayList<>(List.of(command.split(" ")));
    words.set(0, Path.of(System.getenv("LLVM_PREFIX"), "bin", words.get(0)).toString());
    Process process =
        new ProcessBuilder(words)
            .directory(folder.toFile())
            .redirectInput(Files.writeString(folder.resolve("input"), input).toFile())
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).isEqualTo(0);
    return output;
  }
}
