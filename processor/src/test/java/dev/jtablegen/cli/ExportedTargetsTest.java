package dev.jtablegen.cli;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Gives llvm-tblgen the export of targets that are written in the vocabulary, and runs its C++. */
@Tag("external")
final class ExportedTargetsTest {
  private static final Path EXAMPLES = Path.of("../examples");
  private static final Path RISC_V =
      EXAMPLES.resolve("riscv/src/main/java/com/example/riscv/RiscV.java");

  /** Answers as the first two fields of the C++ program do, or with a dash. */
  private static final String JAVA_PROGRAM =
      """
      package rv;
      public final class Main {
        private static final RiscVDecoder DECODER = new RiscVDecoder();
        private static final RiscVEncoder ENCODER = new RiscVEncoder();
        public static String answer(String hex) {
          byte[] bytes = java.util.HexFormat.of().parseHex(hex);
          var inst = new RiscVInst();
          if (DECODER.decode(bytes, 0, inst) != bytes.length) return "-";
          byte[] again = new byte[bytes.length];
          ENCODER.encode(inst, again, 0);
          var line = new StringBuilder(java.util.HexFormat.of().formatHex(again));
          line.append('|').append(RiscVOpcodes.name(inst.opcode()));
          for (int i = 0; i < inst.operandCount(); i++) line.append(' ').append(inst.operand(i));
          return line.toString();
        }
      }
      """;

  private static ExportedTarget riscV;

  @TempDir Path folder;

  @BeforeAll
  static void buildRiscV(@TempDir Path shared) throws Exception {
    riscV = new ExportedTarget(RISC_V, shared);
    riscV.compile("RiscV", 16, 32);
  }

  /** All half-words, and seeded words of the 32-bit length, half of them with few high bits. */
  private static List<String> words(int count) {
    List<String> words = new ArrayList<>();
    HexFormat hex = HexFormat.of();
    for (int half = 0; half < 1 << 16; half++) {
      words.add("=" + hex.toHexDigits((short) half));
    }
    Random random = new Random(17);
    for (int i = 0; i < count; i++) {
      int word = random.nextInt() & (i % 2 == 0 ? -1 : random.nextInt() | 0xfffff);
      words.add("=" + hex.toHexDigits(Integer.reverseBytes(word | 0b11)));
    }
    return words;
  }

  @Test
  void theCppDecodesAndEncodesAsTheJavaDoes() throws Exception {
    List<String> words = words(300_000);
    List<String> answers = riscV.answers(words);
    try (URLClassLoader java = compileJava()) {
      var answer = java.loadClass("rv.Main").getMethod("answer", String.class);
      for (int i = 0; i < words.size(); i++) {
        String[] fields = answers.get(i).split("\\|", -1);
        assertWithMessage(words.get(i))
            .that(fields[0].equals("-") ? "-" : fields[0] + "|" + fields[1])
            .isEqualTo(answer.invoke(null, words.get(i).substring(1)));
      }
    }
  }

  @Test
  void theCppReadsWhatItPrints() throws Exception {
    List<String> valid =
        riscV.answers(words(50_000)).stream().filter(line -> !line.startsWith("-")).toList();
    assertThat(valid.size()).isGreaterThan(50_000);

    for (int field : new int[] {2, 3}) {
      List<String> again =
          riscV.answers(valid.stream().map(line -> line.split("\\|", -1)[field]).toList());
      for (int i = 0; i < valid.size(); i++) {
        assertThat(again.get(i)).isEqualTo(valid.get(i));
      }
    }
  }

  @Test
  void riscVHasNamesDefaultsAndRanges() throws Exception {
    assertAnswers(
        riscV,
        """
        =0245                  > 0245|C_LWSP 43 35 0|c.lwsp a0, 0(sp)|c.lwsp a0, 0(sp)|
        addi x10, A0, 4        > 13054500|ADDI 43 43 4|addi a0, a0, 4|addi a0, a0, 4|C_ADDI
        fcvt.d.s fa0, fa1      > 53850542|FCVT_D_S 11 12 0|fcvt.d.s fa0, fa1|fcvt.d.s fa0, fa1|
        fence rw, w            > 0f001003|FENCE 3 1|fence rw, w|fence rw, w|
        csrr a0, fflags        > 73251000|CSRRS 43 1 33|csrrs a0, fflags, zero|frflags a0|
        c.lui a0, 0xfffff      > 7d75|C_LUI 43 -1|c.lui a0, 1048575|c.lui a0, 1048575|
        beq a0, x0, far        > 63000500|BEQ 43 33 0|beq a0, zero, far|beq a0, zero, far|
        addi a0, a0, 2048      > -|the operand must be from -2048 to 2047
        addi a0, a0, far       > -|the operand must be from -2048 to 2047
        beq a0, a1, 3          > -|the operand must be a multiple of 2 from -4096 to 4094
        c.addi a0, 0           > -|the operand must be from -32 to 31, but not 0
        fadd.s f1, f2, f3, 1   > -|the operand must be one of rne, rtz, rdn, rup, rmm, dyn
        """);
    assertThat(riscV.cpp("callingconv")).contains("bool llvm::RetLP64D(");
  }

  @Test
  void bothOfLlvmsSelectorsTakeEveryRule() throws Exception {
    assertThat(riscV.generate("dag-isel")).contains("TARGET_VAL(RiscV::MULHU)");
    String table = riscV.generate("global-isel", "-warn-on-skipped-patterns");
    assertThat(table).contains("GIMT_Encode2(RiscV::MULHU)");
    assertThat(table).contains("::renderLUI_imm");
  }

  @Test
  void warp() throws Exception {
    Path warp = EXAMPLES.resolve("warp/src/main/java/com/example/warp/Warp.java");

    assertThat(new ExportedTarget(warp, folder).cpp("emitter")).contains("case Warp::V_ADD_wide:");
  }

  @Test
  void whatNeitherExampleUses() throws Exception {
    Path description =
        Files.writeString(
            folder.resolve("Toy.java"),
            """
            import dev.jtablegen.*;
            import dev.jtablegen.target.*;
            @TableGen class Toy implements Description {
              public void describe(Scope td) {
                var toy = Target.of(td, "Toy").syntaxVariants("old", "modern");
                var r = toy.registers("r", 16, ValueType.I32);
                var high = toy.registerClass("High", ValueType.I32, r.range(8, 15));
                var address = toy.compound("Address", "$offset($base)")
                    .part(r, "base").part(toy.signed(8), "offset");
                var slot = toy.compound("Slot", "[$base, $offset]")
                    .part(high, "base").part(toy.unsigned(7).multipleOf(4), "offset");
                var load = toy.instruction("LOAD").out(r, "d").in(address, "from")
                    .assembly("{ld|load} $d, $from").encoding("00000001 d:4 base:4 offset:8");
                toy.instruction("LOAD_NEAR").out(r, "d").in(r, "s").assembly("ldn $d, $s")
                    .encoding("00000010 d:4 s:4").shortens((d, s) -> load.of(d, s, 0));
                toy.instruction("SPILL").in(slot, "to").in(r, "s").assembly("spill $to, $s")
                    .encoding("0100 s:4 base:3 offset:5");
                toy.instruction("SWAP").in(high, "a", "b").assembly("swap $a, $b")
                    .encoding("00000011 0 a:3 b:4");
                toy.instruction("WIDE").in(toy.unsigned(64).hex(), "n").assembly("wide $n")
                    .encoding(toy.format("n:64 op:64").with("op", 3));
                toy.alias("peek $d, $s", (d, s) -> load.of(d, s, 0)).inVariant("old");
              }
            }
            """);
    ExportedTarget toy = new ExportedTarget(description, folder);
    toy.compile("Toy", 16, 24, 128);

    assertAnswers(
        toy,
        """
        ld r1, -3(r2)     > fd1201|LOAD 2 3 -3|ld r1, -3(r2)|ld r1, -3(r2)|
        =001201           > 001201|LOAD 2 3 0|ld r1, 0(r2)|peek r1, r2|LOAD_NEAR
        ld r1, 200(r2)    > -|the operand must be $offset($base), with $offset from -128 to 127
        ld r1, 3(r2       > -|unreadable
        spill [r9, 8], r3 > 2243|SPILL 10 8 4|spill [r9, 8], r3|spill [r9, 8], r3|
        =2243             > 2243|SPILL 10 8 4|spill [r9, 8], r3|spill [r9, 8], r3|
        spill [r1, 8], r3 > -|the operand must be [$base, $offset], with $offset a multiple of 4 from 0 to 124
        =1a03             > 1a03|SWAP 10 11|swap r9, r10|swap r9, r10|
        =1203             > -|no instruction
        wide -2           > 0300000000000000feffffffffffffff|WIDE -2|wide 0xfffffffffffffffe|wide 0xfffffffffffffffe|
        =03000000000000000f00000000000000 > 03000000000000000f00000000000000|WIDE 15|wide 0xf|wide 0xf|
        """);
  }

  /** Each row is a line, and after {@code >} its answer. */
  private static void assertAnswers(ExportedTarget target, String rows) throws Exception {
    List<String> lines = rows.lines().map(row -> row.split(" +> ", 2)[0]).toList();
    List<String> expected = rows.lines().map(row -> row.split(" +> ", 2)[1]).toList();

    assertThat(target.answers(lines)).containsExactlyElementsIn(expected).inOrder();
  }

  private URLClassLoader compileJava() throws Exception {
    for (String action : List.of("-gen-opcodes", "-gen-features", "-gen-codec")) {
      Jtblgen run =
          Jtblgen.run(
              RISC_V,
              action,
              "-lang=java",
              "-package=rv",
              "-o",
              folder.resolve(action.substring(1)));
      assertThat(run.err()).isEmpty();
    }
    Files.writeString(folder.resolve("Main.java"), JAVA_PROGRAM);
    try (Stream<Path> files = Files.walk(folder)) {
      Stream<String> sources = files.map(Path::toString).filter(name -> name.endsWith(".java"));
      String[] arguments =
          Stream.concat(Stream.of("-proc:none", "-d", folder.toString()), sources)
              .toArray(String[]::new);
      assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments))
          .isEqualTo(0);
    }
    return new URLClassLoader(new URL[] {folder.toUri().toURL()});
  }
}
