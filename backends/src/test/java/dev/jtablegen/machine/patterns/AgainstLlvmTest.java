package dev.jtablegen.machine.patterns;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jtablegen.backend.CppProgram;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("external")
final class AgainstLlvmTest {
  /** What takes LLVM's own nodes, fragments and instructions. */
  private static final String WITH_LLVMS_NODES =
      """
      def : Pat<(not (zanyext (i1 Flags:$f))), (NEG (COPY_TO_REGCLASS $f, Gpr))>;
      def : Pat<(Word (setlt Gpr:$a, (ineg Gpr:$b))), (ADD $a, $b)>;
      def : Pat<(any_fadd Fpr:$a, (fneg Fpr:$b)), (FADD $a, $b, 2)>;
      def : Pat<(v4i32 (vnot Vec:$a)), (VMOVE (v4i32 (COPY $a)))>;
      def : Pat<(v2i64 undef), (IMPLICIT_DEF)>;
      def : Pat<(i32 (extractelt v4i32:$a, 0)), (LANE $a)>;
      def : Pat<(v2i64 (abs (v2i64 (bitconvert (v2i64 (ctpop v2i64:$a)))))), (VMOVE $a)>;
      def BRANCH : Op<(outs), (ins Gpr:$c, Operand<OtherVT>:$to), [(brcond Gpr:$c, bb:$to)]>;
      """;

  @Test
  void typesAndComplexitiesAreThoseInTheCommentsOfTheMatcherTable(@TempDir Path folder)
      throws Exception {
    Path include = CppProgram.llvmPrefix().resolve("include");
    String td = Toy.MACHINE_FOR_LLVM + Toy.PATTERNS + WITH_LLVMS_NODES;
    Path table = folder.resolve("toy.inc");
    Process llvm =
        new ProcessBuilder(
                CppProgram.llvmPrefix().resolve("bin/llvm-tblgen").toString(),
                "-gen-dag-isel",
                "-omit-comments=false",
                "-I" + include,
                "-o=" + table,
                Files.writeString(folder.resolve("toy.td"), td).toString())
            .redirectErrorStream(true)
            .start();
    String messages = new String(llvm.getInputStream().readAllBytes(), UTF_8);
    assertWithMessage(messages).that(llvm.waitFor()).isEqualTo(0);

    Set<String> expected = TypedPatterns.inComments(table);

    assertThat(expected.size()).isAtLeast(40);
    assertThat(TypedPatterns.of(PatternsOf.read(td, include))).containsExactlyElementsIn(expected);
  }
}
