package com.example.riscv;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;

@Tag("external")
final class CodecAgainstLlvmTest {
  private static final HexFormat HEX = HexFormat.ofDelimiter(" ").withPrefix("0x");

  /** What LLVM decodes and the example leaves out. */
  private static final String HINT_OR_PRIVILEGED =
      String.join(
          "|",
          "c\\.(nop|li|lui|mv|add|slli|addi) (zero, .*|-?\\d+)",
          "c\\.addi \\w+, 0",
          "c\\.s(ll|rl|ra)i64 .*",
          "[msd]n?ret|wfi|sfence\\.vma .*");

  private final Random random = new Random(Long.getLong("seed", 17));
  private final RiscVInst inst = new RiscVInst();

  @TempDir Path folder;

  @Test
  void agreesWithLlvmMcOnEveryHalfWordAndAMillionWords() throws IOException, InterruptedException {
    List<byte[]> words = new ArrayList<>();
    for (int half = 0; half < 1 << 16; half++) {
      // A half-word that ends in 11 starts a word.
      words.add(bytes(half, (half & 0b11) == 0b11 ? 4 : 2));
    }
    for (int i = 0; i < 1_000_000; i++) {
      words.add(someWord());
    }
    List<String> theirs = disassemble(words);
    var decoder = new RiscVDecoder();
    var encoder = new RiscVEncoder();
    var printer = new RiscVPrinter().withoutAliases();
    List<String> differences = new ArrayList<>();
    for (int i = 0; i < words.size(); i++) {
      byte[] word = words.get(i);
      String text = theirs.get(i);
      String ours = decoder.decode(word, 0, inst) > 0 ? printer.text(inst) : "";
      byte[] again = word.clone();
      if (!ours.isEmpty()) {
        again = new byte[word.length];
        encoder.encode(inst, again, 0);
      }
      boolean agrees =
          ours.equals(text)
              || (ours.isEmpty()
                  ? text.matches(HINT_OR_PRIVILEGED)
                  : isSameButForTheCsr(ours, text));
      if (!agrees || !Arrays.equals(word, again)) {
        differences.add(
            HEX.formatHex(word) + ": " + ours + " | " + text + " | " + HEX.formatHex(again));
      }
    }
    assertThat(differences.stream().limit(20).toList()).isEmpty();
  }

  @Test
  @EnabledIfEnvironmentVariable(named = "LLVM_SOURCE", matches = ".+")
  void agreesWithLlvmsOwnDescriptionOfRv64im() throws Exception {
    var decoder = new RiscVDecoder(RiscVFeatures.parse("+m,+zicsr,+zifencei"));
    Set<String> seen = new TreeSet<>();
    try (URLClassLoader loader = importRv64im()) {
      @SuppressWarnings("unchecked")
      var imported =
          (Function<byte[], String>) loader.loadClass("rv.Imported").getConstructor().newInstance();
      for (int i = 0; i < 200_000; i++) {
        byte[] word = someWord();
        String theirs = imported.apply(word);
        String ours = decoder.decode(word, 0, inst) > 0 ? nameAndOperands() : "";
        if (!theirs.matches("[MSD]N?RET|WFI|SFENCE_VMA .*")) {
          assertWithMessage(HEX.formatHex(word)).that(theirs).isEqualTo(ours);
          seen.add(ours.split(" ", -1)[0]);
        }
      }
    }
    assertThat(seen).containsAtLeast("JAL", "BGEU", "SD", "SRAIW", "REMUW", "FENCE", "CSRRCI");
  }

  private String nameAndOperands() {
    StringBuilder text = new StringBuilder(RiscVOpcodes.name(inst.opcode()));
    for (int i = 0; i < inst.operandCount(); i++) {
      boolean isRegister =
          RiscVInstInfo.operandSort(inst.opcode(), i) == RiscVInstInfo.Sort.REGISTER;
      text.append(
          isRegister ? " x" + RiscVRegisters.encoding(inst.register(i)) : " " + inst.operand(i));
    }
    return text.toString();
  }

  /** LLVM has names for privileged registers too. */
  private static boolean isSameButForTheCsr(String ours, String theirs) {
    return ours.matches("csr\\w+ \\w+, \\d+, \\w+")
        && ours.replaceFirst(", \\d+,", "").equals(theirs.replaceFirst(", [a-z]\\w+,", ""));
  }

  /** Half have few bits set, as many instructions need zeros. */
  private byte[] someWord() {
    return bytes(
        random.nextInt() & (random.nextBoolean() ? -1 : random.nextInt() | 0x7f) | 0b11, 4);
  }

  private static byte[] bytes(int word, int size) {
    byte[] bytes = new byte[size];
    for (int i = 0; i < size; i++) {
      bytes[i] = (byte) (word >>> 8 * i);
    }
    return bytes;
  }

  /** The text of each word, which is empty if llvm-mc warns of its line. */
  private List<String> disassemble(List<byte[]> words) throws IOException, InterruptedException {
    Files.write(
        folder.resolve("words"), words.stream().map(it -> "[" + HEX.formatHex(it) + "]").toList());
    String flags = "-disassemble -triple=riscv64 -mattr=+m,+a,+d,+c,+zifencei -M=no-aliases words";
    List<String> command = new ArrayList<>(List.of(System.getenv("LLVM_PREFIX") + "/bin/llvm-mc"));
    command.addAll(List.of(flags.split(" ", -1)));
    Process process =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectOutput(folder.resolve("texts").toFile())
            .start();
    Set<Integer> refused =
        process
            .errorReader()
            .lines()
            .filter(line -> line.startsWith("words:"))
            .map(line -> Integer.valueOf(line.split(":", 3)[1]))
            .collect(Collectors.toSet());
    process.waitFor();
    Iterator<String> texts = Files.readAllLines(folder.resolve("texts")).iterator();
    List<String> all = new ArrayList<>();
    for (int line = 1; line <= words.size(); line++) {
      all.add(refused.contains(line) ? "" : texts.next().strip().replace('\t', ' '));
    }
    return all;
  }

  private URLClassLoader importRv64im() throws IOException, InterruptedException {
    Path llvm = Path.of(System.getenv("LLVM_SOURCE"), "llvm");
    Path target = llvm.resolve("lib/Target/RISCV");
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), "dev.jtablegen.cli.Main"));
    command.addAll(
        List.of("-I" + llvm.resolve("include"), "-I" + target, "" + target.resolve("RISCV.td")));
    command.addAll(
        List.of("-lang=java", "-package=rv", "-byte-order=little", "-features=64bit,i,m"));
    for (String action : List.of("opcodes", "features", "register-info", "codec")) {
      command.addAll(List.of("-gen-" + action, "-o", folder.toString()));
    }
    assertThat(new ProcessBuilder(command).inheritIO().start().waitFor()).isEqualTo(0);
    Path hooks = folder.resolve("rv/Imported.java");
    try (InputStream source = getClass().getResourceAsStream("Imported.java.txt")) {
      Files.copy(source, hooks);
    }
    String[] javac = {"-proc:none", "-cp", folder.toString(), hooks.toString()};
    assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, javac)).isEqualTo(0);
    return new URLClassLoader(new URL[] {folder.toUri().toURL()});
  }
}
