package dev.jtablegen.machine.shrinking;

import static com.google.common.truth.Truth.assertThat;

import dev.jtablegen.backend.BackendTester;
import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.generate.checks.CheckTargetBackend;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class ShrinkingChecksTest {
  private static final String TARGET =
      """
      include "llvm/Target/Target.td"
      def T : Target;
      foreach i = 0...3 in def R#i : Register<"r"#i> { let HWEncoding = i; }
      def Gpr : RegisterClass<"T", [i32], 32, (sequence "R%u", 0, 3)>;
      def Low : RegisterClass<"T", [i32], 32, (add R0, R1)>;
      def High : RegisterClass<"T", [i32], 32, (add R2, R3)>;
      class Op<int size, dag results, dag inputs> : Instruction {
        let OutOperandList = results;
        let InOperandList = inputs;
        let Size = size;
      }
      def Add : Op<4, (outs Gpr:$d), (ins Gpr:$a, i16imm:$n)>;
      def Inc : Op<2, (outs Low:$d), (ins Low:$a)> { let Constraints = "$d = $a"; }
      """;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          (Inc Low:$r), (Add Low:$r, Low:$r, 1) | it has 2 bytes, and the other has 4
          (Add Low:$r, 1), (Inc Low:$r) | Add has 3 operands, but is given 2
          (Add Low:$r, Low:$r, 1), (Inc Low:$s) | nothing in Add gives 's'
          (Add Low:$r, Low:$r, i16imm:$n), (Inc Low:$r) | nothing in Inc gives 'n'
          (Add R2, R2, 1), (Inc R2) | 'd' cannot be R2
          (Add Low:$r, 0, 1), (Inc Low:$r) | 'a' cannot be 0
          (Add Low:$r, Low:$r, Low:$r), (Inc Low:$r) | 'n' is of i16imm, and cannot be of Low
          (Add High:$r, High:$r, 1), (Inc High:$r) | 'd' is of Low, and cannot be of High
          (Add Low:$r, Low:$s, 1), (Inc Low:$r, Low:$s) | 'a' is tied to 'd'
          (Add Low, Low:$r, 1), (Inc Low:$r) | needs a number, a register or a name
          (R0), (Inc R0) | R0 is no instruction
          """)
  void findsAMistake(String rule, String words) {
    List<Diagnostic> found = check("def : CompressPat<" + rule + ">;");
    assertThat(found.stream().map(Diagnostic::tag)).containsExactly("bad-shrinking");
    assertThat(found.get(0).message()).contains(words);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "def : CompressPat<(Add Low:$r, Low:$r, 1), (Inc Low:$r)>;",
        "def : CompressPat<(Add Low:$r, Low:$r, 1), (Inc Low:$r, Low:$r)>;",
        "let isCompressOnly = 1 in def : CompressPat<(Add R0, Gpr:$a, i16imm:$n), (Inc R0)>;"
      })
  void acceptsWhatIsSound(String rule) {
    assertThat(check(rule)).isEmpty();
  }

  private static List<Diagnostic> check(String rule) {
    return BackendTester.of(new CheckTargetBackend()).diagnostics(TARGET + rule);
  }
}
