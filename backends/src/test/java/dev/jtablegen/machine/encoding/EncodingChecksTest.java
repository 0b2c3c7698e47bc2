package dev.jtablegen.machine.encoding;

import static com.google.common.truth.Truth.assertThat;

import dev.jtablegen.backend.BackendTester;
import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.generate.checks.CheckTargetBackend;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class EncodingChecksTest {
  private static final String TARGET =
      """
      include "llvm/Target/Target.td"
      def T : Target;
      foreach i = 0...3 in def R#i : Register<"r"#i> { let HWEncoding = i; }
      def Twin : Register<"twin"> { let HWEncoding = 1; }
      def Gpr : RegisterClass<"T", [i32], 32, (sequence "R%u", 0, 3)>;
      def Low : RegisterClass<"T", [i32], 32, (add R0, R1)>;
      def High : RegisterClass<"T", [i32], 32, (add R2, R3)>;
      def Twins : RegisterClass<"T", [i32], 32, (add R1, Twin)>;
      class Op<dag inputs = (ins)> : Instruction {
        let OutOperandList = (outs);
        let InOperandList = inputs;
        let Size = 1;
        field bits<8> Inst;
      }
      class OnRegister<RegisterClass c> : Op<(ins c:$r)> { bits<2> r; let Inst = {1, 0, 0, 0, 0, 0, r}; }
      """;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          ERROR wrong-size | has only 8 bits | Op { let Size = 2; let Inst = 1; }
          WARNING missing-size | no Size | Op { let Size = 0; let Inst = 1; }
          WARNING unset-bits | bits 7 to 6 and 2 | Op { let Inst{5...3} = 1; let Inst{1...0} = 0; }
          WARNING fields-overlap | bit 3 | Op { let Inst{7...3} = 1; let Inst{3...0} = 0; }
          WARNING operand-not-encoded | 'r' | Op<(ins Gpr:$r)> { let Inst = 1; }
          WARNING field-without-operand | did you mean 'imm' | Op<(ins i8imm:$imm)> { bits<8> imn; let Inst = imn; }
          WARNING operand-bit-not-encoded | bit 8 | Op<(ins i16imm:$n)> { bits<9> n; let Inst = n{7...0}; }
          WARNING operand-bit-twice | bits 3 to 0 | Op<(ins i8imm:$n)> { bits<4> n; let Inst = {n, n}; }
          WARNING computed-bits | bit 0 | Op<(ins i1imm:$n)> { bit n; let Inst{7...1} = 0; let Inst{0} = !not(n); }
          ERROR bad-soft-fail | has bit 1 | OnRegister<Gpr> { field bits<8> SoftFail = 2; }
          ERROR shared-register-encoding | Twin from R1 | OnRegister<Twins>;
          """)
  void findsAMistake(String verdict, String words, String body) {
    List<Diagnostic> found = check("def I : " + body);
    assertThat(found.stream().map(it -> it.severity().name() + " " + it.tag()))
        .containsExactly(verdict);
    assertThat(found.get(0).message()).contains(words);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          an aligned offset | def I : Op<(ins i16imm:$n)> { bits<10> n; let Inst = n{9...2}; }
          bits that are said not to matter | def I : Op { let Inst{7...1} = 1; let Inst{0} = ?; }
          a refined range | def I : Op { let Inst{7...0} = 0; let Inst{3} = 1; }
          a special case | def A : OnRegister<Gpr>; def B : Op { let Inst = 0x81; }
          classes with no member in common | def A : OnRegister<Low>; def B : OnRegister<High>;
          two namespaces | def A : OnRegister<Gpr>; def B : OnRegister<Gpr> { let DecoderNamespace = "N"; }
          """)
  void acceptsWhatIsSound(String what, String defs) {
    assertThat(check(defs)).isEmpty();
  }

  @Test
  void reportsEachConflictWithAWordOfBoth() {
    List<Diagnostic> found =
        check(
            """
            def A : OnRegister<Gpr>;
            def B : OnRegister<High>;
            def C : Op<(ins i8imm:$n)> { bits<4> n; let Inst = {0, 1, 0, 0, n}; }
            def D : Op<(ins i8imm:$n)> { bits<4> n; let Inst = {0, n, 1, 0, 1}; }
            """);
    assertThat(found.stream().map(Diagnostic::message))
        .containsExactly(
            "'B' cannot be told from 'A': 0x82 is a word of both",
            "'D' cannot be told from 'C': 0x45 is a word of both");
  }

  @Test
  void aMistakeInAClassIsReportedOnce() {
    List<Diagnostic> found =
        check(
            """
            class Loose<bits<7> op> : Op { let Inst{7...1} = op; }
            foreach i = 0...9 in def I#i : Loose<i>;
            """);
    assertThat(found).hasSize(1);
    assertThat(found.get(0).render()).contains("'I1', 'I2', 'I3' and 6 more");
  }

  @Test
  void whereCppMayMendAnEncodingAMistakeIsOnlyAWarning() {
    List<Diagnostic> found =
        check(
            """
            class Hooked { string PostEncoderMethod = "mend"; }
            def A : Op, Hooked { let Inst = 0; }
            def B : Op<(ins Gpr:$r)> { bit r; let Inst = {1, 1, 1, 1, 1, 1, 1, r}; }
            """);
    assertThat(found.stream().map(it -> it.severity().name() + " " + it.tag()))
        .containsExactly("WARNING bad-encoding");
  }

  private static List<Diagnostic> check(String defs) {
    return BackendTester.of(new CheckTargetBackend()).diagnostics(TARGET + defs);
  }
}
