package dev.jtablegen.generate.codec;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Collections.nCopies;
import static java.util.stream.Collectors.joining;

import com.google.common.io.Resources;
import dev.jtablegen.backend.BackendTester;
import dev.jtablegen.backend.GeneratedJava;
import dev.jtablegen.backend.Language;
import dev.jtablegen.diagnostics.Diagnostic;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Instruction sets at the edges of what is legal. */
final class OddCodecsTest {
  private static final String HEAD =
      """
      include "llvm/Target/Target.td"
      def T : Target;
      def FeatureX : SubtargetFeature<"x", "HasX", "true", "">;
      class Op<int size, dag inputs> : Instruction {
        let OutOperandList = (outs); let InOperandList = inputs; let Size = size;
      }
      """;

  private static GeneratedJava java;

  /** A word of 256 bytes, whose lowest bits are each a copy of a one-bit operand. */
  private static String copies(int count) {
    return "def A : Op<256, (ins i1imm:$a)> { bit a; bits<2048> Inst = {%s%s}; }"
        .formatted("0, ".repeat(2048 - count), "a, ".repeat(count - 1) + "a");
  }

  /** The most code that a decoder can need for one word: 64 operands with gaps, and 512 repeats. */
  private static String crowded() {
    StringBuilder fields = new StringBuilder();
    List<String> bits = new ArrayList<>();
    for (int i = 0; i < 64; i++) {
      fields.append("bits<64> a%s;".formatted(i));
      bits.add("a%s{63...48}".formatted(i) + ", a%s{62}".formatted(i).repeat(8));
    }
    return """
        class OperandValues : Operand<i64> {
          int ValueBits = 64; bit ValueIsSigned = true; int ValueScale = !shl(1, 48);
          list<int> ExcludedValues = !foreach(i, !range(1, 9), !shl(i, 48));
          list<string> ValueNames = []; list<int> NamedValues = [];
          string ValueSpelling = "decimal"; int ShownBits = 0; int DefaultValue = ?;
        }
        def High : OperandValues;
        def A : Op<256, !dag(ins, !listsplat(High, 64), !foreach(i, !range(64), "a" # i))> {
          %s bits<2048> Inst = {%s%s};
        }
        """
        .formatted(fields, String.join(", ", bits), ", 0".repeat(512));
  }

  /** Instructions with 50 operands, each of which has a hook of its own. */
  private static String hooks(int count) {
    return """
        foreach i = 0...%s in def K#i : Operand<i8> { let EncoderMethod = "hook"#i; }
        foreach i = 0...%s in
        def A#i : Op<16, !dag(ins, !foreach(k, !range(50), !cast<Operand>("K" # !add(!mul(i, 50), k))),
                              !foreach(k, !range(50), "a" # k))> {
          %s bits<16> opcode = i; bits<128> Inst = {%s%s opcode};
        }
        """
        .formatted(
            count - 1,
            count / 50 - 1,
            IntStream.range(0, 50).mapToObj(i -> "bit a" + i + ";").collect(joining()),
            IntStream.range(0, 50).mapToObj(i -> "a" + i + ", ").collect(joining()),
            "0, ".repeat(62));
  }

  @BeforeAll
  static void generate(@TempDir Path folder) throws IOException {
    String probe = Resources.toString(OddCodecsTest.class.getResource("Probe.java.txt"), UTF_8);
    Map<String, String> sources = new HashMap<>();
    Map.of(
            "undecoded",
            "def A : Op<1, (ins)> { bits<8> Inst = 7; bit isAsmParserOnly = true; }",
            "unwritten",
            """
            def A : Op<0, (ins)>;
            class AdditionalEncoding<Instruction same> { Instruction AliasOf = same; }
            def B : AdditionalEncoding<A> { int Size = 1; bits<8> Inst = 7; }
            """,
            "empty",
            """
            def R : Register<"r">;
            def None : RegisterClass<"T", [i8], 8, (sub R, R)>;
            def A : Op<1, (ins None:$a)> { bits<8> a; bits<8> Inst = a; }
            """,
            "whole",
            "def A : Op<8, (ins i64imm:$a)> { bits<64> a; bits<64> Inst = a; }",
            "crowded",
            crowded(),
            "copies",
            copies(513))
        .forEach(
            (name, td) -> {
              sources.putAll(CodecTest.generate(name, HEAD + td, "byte-order", "little"));
              sources.put(name + "/Probe.java", "package " + name + ";\n" + probe);
            });
    java = GeneratedJava.compile(folder, sources);
  }

  private static Object read(String target, String hex) {
    return java.call(target + ".Probe", "read", HexFormat.of().parseHex(hex), false);
  }

  @Test
  void whatIsNeverDecodedIsStillWritten() {
    assertThat(read("undecoded", "07")).isEqualTo(Set.of("invalid"));
    assertThat(java.call("undecoded.Probe", "write", "A", List.of())).isEqualTo(Set.of("000700"));
  }

  @Test
  void whatIsOnlyDecodedIsNotWritten() {
    assertThat(java.call("unwritten.Probe", "write", "A", List.of()))
        .isEqualTo(Set.of("A has no encoding: 0000"));
  }

  @Test
  void anEmptyClassTakesNothing() {
    assertThat(read("empty", "00")).isEqualTo(Set.of("invalid"));
    assertThat(java.call("empty.Probe", "write", "A", List.of(0L)))
        .isEqualTo(Set.of("A: 'a' must be a register of None; it is 0: 000000"));
  }

  @Test
  void anOperandMayBeTheWholeWord() {
    for (long value : new long[] {0, -1, -2, Long.MIN_VALUE, Long.MAX_VALUE}) {
      String hex = HexFormat.of().toHexDigits(Long.reverseBytes(value));
      assertThat(read("whole", hex)).isEqualTo(Set.of("A " + value + " soft=false " + hex));
    }
  }

  @Test
  void everyCopyOfABitMustAgree() {
    String ones = "ff".repeat(64) + "01" + "00".repeat(191);
    assertThat(read("copies", ones)).isEqualTo(Set.of("A 1 soft=false " + ones));
    assertThat(read("copies", ones.replace("01", "00"))).isEqualTo(Set.of("invalid"));
  }

  @Test
  void theMostRepeatsFitBesideTheMostOperands() {
    String ones = "00".repeat(64) + "ff".repeat(192);
    assertThat(read("crowded", ones))
        .isEqualTo(
            Set.of(
                "A " + String.join(", ", nCopies(64, "" + (-1L << 48))) + " soft=false " + ones));
    assertThat(read("crowded", ones.replace("00ff", "00fe"))).isEqualTo(Set.of("invalid"));
  }

  @Test
  void moreCopiesThanAMethodCanTestAreRefused() {
    BackendTester tester = BackendTester.of(new CodecBackend()).option("byte-order", "big");
    assertThat(tester.diagnostics(Language.JAVA, HEAD + copies(514)).stream().map(Diagnostic::tag))
        .contains("codec-limit");
  }

  @Test
  void moreHooksThanAClassCanHoldAreRefused() {
    BackendTester tester = BackendTester.of(new CodecBackend()).option("byte-order", "big");
    String most = HEAD + hooks(20_000);
    assertThat(tester.java("p", most).get("p/TEncoderHooks.java")).contains("long hook19999(");

    String oneMore = "def B : Op<1, (ins)> { bits<8> Inst = 0; string PostEncoderMethod = \"b\"; }";
    assertThat(tester.diagnostics(Language.JAVA, most + oneMore).stream().map(Diagnostic::message))
        .contains("'T' has more than the 20000 hooks in TEncoderHooks that a codec allows");
  }
}
