package dev.jtablegen.generate.codec;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import dev.jtablegen.backend.BackendTester;
import dev.jtablegen.backend.GeneratedJava;
import dev.jtablegen.backend.Language;
import dev.jtablegen.diagnostics.Diagnostic;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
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
  void moreCopiesThanAMethodCanTestAreRefused() {
    BackendTester tester = BackendTester.of(new CodecBackend()).option("byte-order", "big");
    assertThat(tester.diagnostics(Language.JAVA, HEAD + copies(514)).stream().map(Diagnostic::tag))
        .contains("codec-limit");
  }
}
