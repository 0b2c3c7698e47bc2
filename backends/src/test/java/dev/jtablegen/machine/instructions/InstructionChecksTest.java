package dev.jtablegen.machine.instructions;

import static com.google.common.truth.Truth.assertThat;
import static dev.jtablegen.target.ValueType.I32;

import dev.jtablegen.Description;
import dev.jtablegen.backend.BackendTester;
import dev.jtablegen.backend.Exports;
import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.generate.checks.CheckTargetBackend;
import dev.jtablegen.target.Target;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class InstructionChecksTest {
  private static final String TARGET =
      """
      include "llvm/Target/Target.td"
      def T : Target;
      foreach i = 0...31 in def R#i : Register<"r"#i> { let HWEncoding = i; }
      def F0 : Register<"f0">;
      def Fpr : RegisterClass<"T", [f32], 32, (add F0)>;
      def Gpr : RegisterClass<"T", [i32], 32, (sequence "R%u", 0, 31)>;
      """;

  @Test
  void aFaultyInstructionGetsTheSameErrorsInTdAndInJava() {
    Description java =
        td -> {
          Target target = Target.of(td, "T");
          var gpr = target.registerClass("Gpr", I32, target.registers("r", 32, I32));
          target
              .instruction("I")
              .out(gpr, "dst")
              .in("a", "a")
              .assembly("i $$x \\$y ${dst:wide} ${:comment} $dest")
              .encoding(8)
              .bits(1, 0, "dst");
        };
    List<String> errors =
        rendered(
            TARGET
                + """
                def I : Instruction {
                  let OutOperandList = (outs Gpr:$dst);
                  let InOperandList = (ins type0:$a, type0:$a);
                  let AsmString = "i $dest";
                  let Size = 1;
                  bits<2> dst;
                  field bits<8> Inst = {0, 0, 0, 0, 0, 0, dst};
                }
                """);
    assertThat(errors)
        .containsAtLeast(
            "ERROR 'I' has two operands called 'a'",
            "ERROR the assembly of 'I' names 'dest', which is not one of its operands"
                + " (a dollar sign is written $$); did you mean 'dst'?",
            "ERROR cannot encode 'I': 'dst' has 2 bits, but the encodings of Gpr need 5;"
                + " R0 and R4 get the same");
    assertThat(rendered(Exports.toTd(java))).containsExactlyElementsIn(errors);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          $d = $c           | ERROR it has no operand '$c'
          $a = $b           | ERROR 'a' is tied to 'b', but a tie joins a result and an input
          $d = $a, $b = $d  | ERROR 'd' is tied twice
          $d $a             | ERROR '$d $a' is neither '$a = $b' nor '@earlyclobber $a'
          $d = $f           | WARNING 'd' is tied to 'f', but their classes share no register
          $n = $d           | WARNING the immediate 'n' is tied to the register 'd'
          """)
  void aTieJoinsOneResultAndOneInputThatCanBeEqual(String constraints, String message) {
    assertThat(rendered(constrained("$a = $d, @earlyclobber $d"))).isEmpty();
    assertThat(rendered(constrained(constraints)))
        .containsExactly(message.replaceFirst(" ", " the constraints of 'I' cannot hold: "));
  }

  private static String constrained(String constraints) {
    return TARGET
        + """
        class Constrained { string Constraints = "%s"; }
        def I : Instruction, Constrained {
          let OutOperandList = (outs Gpr:$d);
          let InOperandList = (ins Gpr:$a, Gpr:$b, i8imm:$n, Fpr:$f);
        }
        """
            .formatted(constraints);
  }

  private static List<String> rendered(String td) {
    List<Diagnostic> found = BackendTester.of(new CheckTargetBackend()).diagnostics(td);
    return found.stream().map(it -> it.severity().name() + " " + it.message()).toList();
  }
}
