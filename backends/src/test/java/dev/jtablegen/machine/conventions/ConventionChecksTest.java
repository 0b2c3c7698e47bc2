package dev.jtablegen.machine.conventions;

import static com.google.common.truth.Truth.assertThat;

import dev.jtablegen.backend.BackendTester;
import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Severity;
import dev.jtablegen.generate.checks.CheckTargetBackend;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class ConventionChecksTest {
  private static final String TARGET =
      """
      include "llvm/Target/Target.td"
      def T : Target;
      foreach i = 0...3 in def R#i : Register<"r"#i>;
      def Word : RegisterClass<"T", [i32], 32, (sequence "R%u", 0, 3)>;
      class Ints<CCAction a> : CCIfType<[i32], a>;
      def Slot : CCAssignToStack<4, 4>;
      def First : CCAssignToReg<[R0]>;
      def Strange : CCAction;
      def Total : CallingConv<[Ints<Slot>]>;
      def Partial : CallingConv<[CCIfType<[i8], CCPromoteToType<i32>>, Ints<First>]>;
      """;

  private static List<Diagnostic> check(String td) {
    return BackendTester.of(new CheckTargetBackend()).diagnostics(TARGET + td);
  }

  @Test
  void unreadableRuleHidesNoMistakeInAPattern() {
    List<Diagnostic> found =
        check(
            """
            include "llvm/Target/TargetSelectionDAG.td"
            def C : CallingConv<[CCAssignToStack<4, 3>]>;
            def ADD : Instruction {
              let OutOperandList = (outs Word:$d);
              let InOperandList = (ins Word:$a, Word:$b);
            }
            def : Pat<(add Word:$a, Word:$b), (ADD $a)>;
            """);

    assertThat(found.stream().map(Diagnostic::tag).toList())
        .containsExactly("bad-stack-slot", "pattern-operands");
  }

  @Test
  void stackAlignmentIsAPowerOfTwo() {
    List<Diagnostic> found = check("def C : CallingConv<[First]> { int StackAlignment = 12; }");

    assertThat(found.stream().map(Diagnostic::tag).toList()).containsExactly("bad-stack-alignment");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          rule-never-applies  | Slot, First
          rule-never-applies  | Ints<Slot>, Ints<First>
          rule-never-applies  | CCIfType<[], First>
          rule-never-applies  | Ints<CCIfType<[f32], First>>
          rule-never-applies  | CCIfType<[i8], CCPromoteToType<i32>>, CCIfType<[i8], First>
          rule-never-applies  | Ints<CCAssignToReg<[R0, R1]>>, CCIfNest<Ints<First>>
          rule-never-applies  | CCAssignToReg<[]>
          rule-never-applies  | CCIfVarArg<Slot>, CCIfVarArg<First>
          rule-never-applies  | CCIfVarArg<CCIfNotVarArg<First>>
          rule-never-applies  | CCDelegateTo<Total>, Ints<First>
          narrowing-promotion | Ints<CCPromoteToType<i8>>
          narrowing-promotion | CCIfType<[f32, f64], CCPromoteToUpperBitsInType<f32>>
          place-too-small     | CCIfType<[i32, i64], First>
          place-too-small     | CCIfType<[f64], Slot>
          place-too-small     | Ints<First>, CCAssignToStack<2, 2>
          bad-stack-slot      | CCAssignToStack<4, 6>
          bad-stack-slot      | CCPassByVal<-1, 4>
          bad-stack-slot      | CCAssignToRegAndStack<[R0], 4, 3>
          shadow-count        | CCAssignToRegWithShadow<[R0, R1], [R2]>
          unknown-register    | CCAssignToRegTuple<["R0_R9"]>
          bad-convention-rule | Ints<Strange>
          """)
  void findsEachMistakeOnce(String tag, String rules) {
    List<Diagnostic> found = check("def C : CallingConv<[" + rules + "]>;");

    assertThat(found.stream().map(Diagnostic::tag).toList()).containsExactly(tag);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          CCIfVarArg<Slot>, First, Slot
          CCIfVarArg<Slot>, CCIfNotVarArg<First>
          CCIf<"big()", Slot>, Slot
          Ints<First>, Ints<CCAssignToReg<[R0, R1]>>
          Ints<Slot>, CCIfType<[i8], CCPromoteToType<i32>>, Ints<First>
          Ints<Slot>, CCCustom<"mayConvert">, Ints<First>
          CCDelegateTo<Partial>, CCIfType<[i8], Slot>
          CCIfType<[i64], CCAssignToStack<0, 0>>
          CCIfType<[i64], CCAssignToRegWithShadow<[R0], [R1]>>
          Ints<First>, CCIf<"ValVT == MVT::i8", CCAssignToStack<1, 1>>
          CCIfType<[i64], CCTruncToType<i32>>, Ints<First>
          """)
  void passesWhatCanBeRight(String rules) {
    assertThat(check("def C : CallingConv<[" + rules + "]>;")).isEmpty();
  }

  @Test
  void aConventionCannotDelegateToItself() {
    List<Diagnostic> found =
        check("def C : CallingConv<[]>, CCDelegateTo<?> { let CC = C; let Actions = [C]; }");

    assertThat(found.get(0).message()).isEqualTo("rule 1 of 'C' leads back to 'C'");
  }

  @Test
  void whatTheVocabularyMadeIsHeldToMore() {
    String dead = "def C : CallingConv<[Slot, First]>";

    assertThat(check(dead + ";").get(0).severity()).isEqualTo(Severity.WARNING);
    assertThat(check(dead + " { bit FromVocabulary = 1; }").get(0).severity())
        .isEqualTo(Severity.ERROR);
  }
}
