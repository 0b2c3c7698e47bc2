package dev.jtablegen.generate.operands;

import static com.google.common.truth.Truth.assertThat;

import dev.jtablegen.backend.BackendTester;
import dev.jtablegen.diagnostics.Diagnostic;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class OperandHelpersTest {
  private static final String TARGET =
      """
      include "llvm/Target/Target.td"
      def T : Target;
      def SP : Register<"sp">;
      def Top : RegisterClass<"T", [i32], 32, (add SP)>;
      class Parts<string text> : Operand<i32> {
        let MIOperandInfo = (ops Top:$base);
        string PartsText = text;
      }
      class Push<dag inputs> : Instruction {
        let OutOperandList = (outs);
        let InOperandList = inputs;
        let Size = 1;
        bits<0> base;
        field bits<8> Inst = 0;
      }
      """;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          helper-name-taken | def Token : Parts<"[$base]">;
          bad-parts-text    | def Slot : Parts<"[$bass]">;
          bad-parts-text    | def Slot : Parts<"[sp]">;
          implied-part      | def Slot : Parts<"[$base]">; def PUSH : Push<(ins (Slot $base):$to)>;
          """)
  void whatLlvmCouldNotUseIsRefused(String tag, String defs) {
    var found = BackendTester.of(new OperandHelpersBackend()).diagnostics(TARGET + defs);

    assertThat(found.stream().map(Diagnostic::tag).toList()).containsExactly(tag);
  }
}
