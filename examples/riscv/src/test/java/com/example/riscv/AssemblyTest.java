package com.example.riscv;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class AssemblyTest {
  private final RiscVDecoder decoder = new RiscVDecoder();
  private final RiscVPrinter printer = new RiscVPrinter();
  private final RiscVParser parser = new RiscVParser();
  private final RiscVInst inst = new RiscVInst();

  @Test
  void printsByTheBestAlias() {
    parser.parse("ADDI x10,fp,0  # a copy", inst);
    assertThat(printer.text(inst)).isEqualTo("mv a0, s0");
    assertThat(printer.withoutAliases().text(inst)).isEqualTo("addi a0, s0, 0");
  }

  @Test
  void saysWhatIsWrongAndWhere() {
    assertThat(refusal(parser, "addi a0, a0, 4000"))
        .isEqualTo("column 14: the operand must be from -2048 to 2047, not '4000'");
    assertThat(refusal(parser, "c.lui a0, 32"))
        .contains("from 0 to 31 or from 1048544 to 1048575, but not 0");
    assertThat(refusal(new RiscVParser(RiscVFeatures.parse("+c")), "mul a0, a0, a1"))
        .isEqualTo("column 1: 'mul' needs the features m");
  }

  @Test
  void readsBackWhatItPrints() {
    RiscVInst read = new RiscVInst();
    for (byte[] word : instructions(20_000)) {
      decoder.decode(word, 0, inst);
      assertThat(parser.parse(printer.text(inst), read)).isEqualTo(inst);
      assertThat(parser.parse(printer.withoutAliases().text(inst), read)).isEqualTo(inst);
    }
  }

  @Test
  void printingAllocatesNothing() {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    byte[][] words = instructions(10_000).toArray(byte[][]::new);
    StringBuilder out = new StringBuilder(100);
    printer.print(parser.parse("nop", inst), out);
    long before = threads.getCurrentThreadAllocatedBytes();
    for (byte[] word : words) {
      decoder.decode(word, 0, inst);
      out.setLength(0);
      printer.print(inst, out);
    }
    assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan((long) words.length);
  }

  @Test
  @Tag("external")
  void printsAsLlvmDoes(@TempDir Path folder) throws IOException, InterruptedException {
    List<byte[]> words = instructions(200_000);
    List<String> plain = disassemble(words, folder, "-M=no-aliases");
    List<String> aliased = disassemble(words, folder);
    assertThat(plain).hasSize(words.size());
    RiscVInst read = new RiscVInst();
    for (int i = 0; i < words.size(); i++) {
      decoder.decode(words.get(i), 0, inst);
      String ours = printer.withoutAliases().text(inst);
      // LLVM also has names for the privileged registers and the hints, and expands what is short.
      if (!ours.matches("csr.*, \\d+, .*")) {
        assertThat(ours).isEqualTo(plain.get(i));
        if (words.get(i).length == 4) {
          assertWithMessage(ours).that(parser.parse(aliased.get(i), read)).isEqualTo(inst);
        }
      }
    }
  }

  private String refusal(RiscVParser strict, String text) {
    return assertThrows(RiscVParser.SyntaxException.class, () -> strict.parse(text, inst))
        .getMessage();
  }

  /** Seeded words that are instructions. Half have few bits set, as aliases need zeros. */
  private List<byte[]> instructions(int count) {
    Random random = new Random(18);
    List<byte[]> words = new ArrayList<>();
    byte[] word = new byte[4];
    while (words.size() < count) {
      int bits = random.nextInt() & (random.nextBoolean() ? -1 : random.nextInt() | 0x7f);
      bits |= random.nextBoolean() ? 0b11 : 0;
      for (int i = 0; i < word.length; i++) {
        word[i] = (byte) (bits >>> 8 * i);
      }
      int size = decoder.decode(word, 0, inst);
      if (size > 0) {
        words.add(Arrays.copyOf(word, size));
      }
    }
    return words;
  }

  private static List<String> disassemble(List<byte[]> words, Path folder, String... flags)
      throws IOException, InterruptedException {
    HexFormat hex = HexFormat.ofDelimiter(" ").withPrefix("0x");
    Path input = Files.write(folder.resolve("words"), words.stream().map(hex::formatHex).toList());
    Path output = folder.resolve("texts");
    List<String> command = new ArrayList<>(List.of(System.getenv("LLVM_PREFIX") + "/bin/llvm-mc"));
    command.addAll(List.of("-disassemble", "-triple=riscv64", "-mattr=+m,+a,+d,+c"));
    command.addAll(List.of(flags));
    command.addAll(List.of(input.toString(), "-o", output.toString()));
    assertThat(new ProcessBuilder(command).inheritIO().start().waitFor()).isEqualTo(0);
    return Files.readAllLines(output).stream().map(it -> it.strip().replace('\t', ' ')).toList();
  }
}
