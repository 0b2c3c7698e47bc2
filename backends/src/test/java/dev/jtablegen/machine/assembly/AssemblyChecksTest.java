package dev.jtablegen.machine.assembly;

import static com.google.common.truth.Truth.assertThat;
import static dev.jtablegen.target.ValueType.I32;

import dev.jtablegen.backend.BackendTester;
import dev.jtablegen.backend.Exports;
import dev.jtablegen.generate.checks.CheckTargetBackend;
import dev.jtablegen.target.Immediate;
import dev.jtablegen.target.Target;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class AssemblyChecksTest {
  private static final String TARGET =
      """
      include "llvm/Target/Target.td"
      def Other : AsmParserVariant { let Variant = 1; }
      def T : Target { let AssemblyParserVariants = [DefaultAsmParserVariant, Other]; }
      foreach i = 0...7 in def R#i : Register<"r"#i> { let HWEncoding = i; }
      def All : RegisterClass<"T", [i32], 32, (sequence "R%u", 0, 7)>;
      def Low : RegisterClass<"T", [i32], 32, (sequence "R%u", 0, 3)>;
      def Mid : RegisterClass<"T", [i32], 32, (sequence "R%u", 3, 5)>;
      def Top : RegisterClass<"T", [i32], 32, (add R7)>;
      def Dot : SubtargetFeature<"dot", "Dot", "true", "">;
      def HasDot : Predicate<"Subtarget->hasDot()">, AssemblerPredicate<(all_of Dot)>;
      def NoDot : Predicate<"!Subtarget->hasDot()">, AssemblerPredicate<(all_of (not Dot))>;
      class Op<string text, dag inputs = (ins)> : Instruction {
        let OutOperandList = (outs); let InOperandList = inputs; let AsmString = text;
      }
      def A : Op<"a $x", (ins Low:$x)>;
      """;

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      quoteCharacter = '`',
      textBlock =
          """
          def B : Op<"A\\t$y", (ins Low:$y)>;   @ WARNING 'B' cannot be told from 'A': 'A $y' could mean either
          def B : Op<"a $y", (ins Mid:$y)>;    @ WARNING 'B' cannot be told from 'A': 'a $y' could mean either
          def B : Op<"{b|a} $y", (ins Low:$y)>; @ WARNING 'B' cannot be told from 'A': 'a $y' could mean either
          def B : Op<"b", (ins Low:$y)>;       @ WARNING the assembly of 'B' omits 'y', so no text can set it
          def B : Op<"b{ $y}", (ins Low:$y)>;  @ WARNING the assembly of 'B' omits 'y', so no text can set it
          def B : Op<"{b|c">;                  @ WARNING the assembly of 'B' has a '{' that is never closed
          def B : Op<"b|c}">;                  @ WARNING the assembly of 'B' has a '}' that closes nothing
          def : InstAlias<"b $z", (A Low:$x)>; @ ERROR the assembly of 'b $z' names 'z', which is not one
          def : InstAlias<"b", (A Low:$x)>;    @ WARNING the assembly of 'b' omits 'x'
          def : InstAlias<"b", (A R6)>;        @ WARNING the alias 'b' gives R6 for 'x', which must be in Low
          def : InstAlias<"b", (A R0, R1)>;    @ WARNING the alias 'b' gives 'A' 2 operands, but it takes 1
          foreach r = [R0, R1] in def : InstAlias<"b", (A r)>; @ WARNING 'b' cannot be told from an alias of 'A'
          def : InstAlias<"b", (A R0)>; def B : Op<"b">; @ WARNING 'B' cannot be told from an alias of 'A'
          class Sub : InstAlias<"b", (A R0)>; def : Sub; def : InstAlias<"B", (A R1)>; @ WARNING 'B' cannot be told from an alias of 'A'
          def B : Op<"b">; class Sub : MnemonicAlias<"c", "a">; def : Sub; def : MnemonicAlias<"c", "b">; @ WARNING 'c' is read as 'b', but also as 'a'
          def : MnemonicAlias<"b", "c">;       @ WARNING 'b' is read as 'c', which is no mnemonic
          def : MnemonicAlias<"b", "a">; def : MnemonicAlias<"c", "b">; @ WARNING 'c' is read as 'b', which is an alias
          def B : Op<"b">; foreach to = ["a", "b"] in def : MnemonicAlias<"c", to>; @ WARNING 'c' is read as 'b', but also as 'a'
          def Extra : Register<"R1">;          @ ERROR 'Extra' is spelt 'R1', as 'R1' is
          """)
  void eachMistakeGetsOneMessage(String defs, String start) {
    List<String> found = rendered(TARGET + defs);
    assertThat(found).hasSize(1);
    assertThat(found.get(0)).startsWith(start);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      quoteCharacter = '`',
      textBlock =
          """
          def B : Op<"a $y", (ins All:$y)>;
          def B : Op<"a $y", (ins Top:$y)>;
          def B : Op<"a $y", (ins i8imm:$y)>;
          def B : Op<"a ($y)", (ins Low:$y)>;
          def B : Op<"b r7", (ins Top:$y)>;
          def B : Op<"b \\\\{$y\\\\}", (ins Low:$y)>;
          def B : Op<"a $y", (ins Low:$y)> { let isCodeGenOnly = true; }
          def B : Op<"b">, Requires<[HasDot]>; def C : Op<"b">, Requires<[NoDot]>;
          def : InstAlias<"a $y", (A Low:$y)>;
          def B : Op<"b$y", (ins i8imm:$y)>; def : MnemonicAlias<"c", "b1">;
          def P : Operand<i32> { let PrintMethod = "printP"; } def B : Op<"a $y", (ins Low:$y, P:$z)>;
          """)
  void whatIsSoundOrLeftToCppGetsNone(String defs) {
    assertThat(rendered(TARGET + defs)).isEmpty();
  }

  @Test
  void aCopyIsFoundHoweverManyOfItsShapeLieBetween() {
    assertThat(
            rendered(
                TARGET
                    + """
                    def B : Op<"b">, Requires<[HasDot]>;
                    def C : Op<"b">, Requires<[NoDot]>;
                    foreach i = 0...200 in def : InstAlias<"b", (C)>, Requires<[NoDot]>;
                    def D : Op<"b">, Requires<[HasDot]>;
                    """))
        .containsExactly("WARNING 'D' cannot be told from 'B': 'b' could mean either");
  }

  /** Each form is of one shape, with two operands from classes that are ranges of 64 registers. */
  @Test
  void amongManyOfOneShapeEachThatHasAnEarlierRivalIsReported() {
    Random random = new Random(22);
    StringBuilder td = new StringBuilder(TARGET);
    td.append("foreach i = 0...63 in def V#i : Register<\"v\"#i>;\n");
    List<Range> classes = new ArrayList<>();
    while (classes.size() < 60) {
      int low = random.nextInt(60);
      Range range = new Range(low, low + random.nextInt(4));
      td.append(
          "def C%s : RegisterClass<\"T\", [i32], 32, (sequence \"V%%u\", %s, %s)>;\n"
              .formatted(classes.size(), range.low, range.high));
      classes.add(range);
    }
    List<int[]> forms = new ArrayList<>();
    List<String> expected = new ArrayList<>();
    for (int i = 0; i < 400; i++) {
      int[] form = {random.nextInt(60), random.nextInt(60), random.nextInt(3)};
      for (int j = 0; j < i; j++) {
        int[] other = forms.get(j);
        Range[] a = {classes.get(form[0]), classes.get(form[1])};
        Range[] b = {classes.get(other[0]), classes.get(other[1])};
        boolean isSpecialCase =
            (a[0].holds(b[0]) && a[1].holds(b[1])) != (b[0].holds(a[0]) && b[1].holds(a[1]));
        if (a[0].meets(b[0]) && a[1].meets(b[1]) && !isSpecialCase && form[2] + other[2] != 3) {
          expected.add(
              "WARNING 'I%s' cannot be told from 'I%s': 'b $x, $y' could mean either"
                  .formatted(i, j));
          break;
        }
      }
      forms.add(form);
      String needs = List.of("", "HasDot", "NoDot").get(form[2]);
      td.append(
          "def I%s : Op<\"b $x, $y\", (ins C%s:$x, C%s:$y)>, Requires<[%s]>;\n"
              .formatted(i, form[0], form[1], needs));
    }
    assertThat(expected.size()).isGreaterThan(50);
    assertThat(rendered(td.toString())).containsExactlyElementsIn(expected).inOrder();
  }

  @Test
  void aNameThatTwoKindsShareIsFoundAmongManyOthers() {
    assertThat(
            ofVocabulary(
                (t, n) -> {
                  t.instruction("A")
                      .in(t.unsigned(1).name("shared", 0).name("a", 1), "n")
                      .assembly("op $n");
                  for (int i = 0; i < 200; i++) {
                    t.instruction("I" + i)
                        .in(t.unsigned(1).name("name" + i, 0), "n")
                        .assembly("op $n");
                  }
                  t.instruction("B")
                      .in(t.unsigned(1).name("b", 0).name("shared", 1), "n")
                      .assembly("op $n");
                }))
        .containsExactly("ERROR 'B' cannot be told from 'A': 'op $n' could mean either");
  }

  @Test
  void rangesOfTheVocabularyAreAmbiguousUnlessApartOrOneInsideTheOther() {
    assertThat(ofTwo(t -> t.signed(4), t -> t.signed(8))).isEmpty();
    assertThat(ofTwo(t -> t.unsigned(4).name("eq", 0), t -> t.unsigned(4))).isEmpty();
    assertThat(ofTwo(t -> t.signed(4).except(0), t -> t.signed(4))).isEmpty();
    String error = "ERROR 'B' cannot be told from 'A': 'a $n' could mean either";
    assertThat(ofTwo(t -> t.signed(4), t -> t.unsigned(4))).containsExactly(error);
    assertThat(ofTwo(t -> t.unsigned(6).multipleOf(4), t -> t.unsigned(4))).containsExactly(error);
  }

  @Test
  void anOptionalOperandThatIsLeftOutCanMakeATextAmbiguous() {
    assertThat(
            ofVocabulary(
                (t, n) -> {
                  t.instruction("A").assembly("a");
                  t.instruction("B").in(n.optional(0), "n").assembly("a $n");
                }))
        .containsExactly("ERROR 'B' cannot be told from 'A': 'a $n' could mean either");
  }

  @Test
  void anAliasOfTheVocabularyMustGiveValuesThatFit() {
    assertThat(
            ofVocabulary(
                (t, n) -> {
                  var a = t.instruction("A").in(n, "n").assembly("a $n");
                  t.alias("big", () -> a.of(16));
                }))
        .containsExactly("ERROR the alias 'big' gives 16 for 'n', which must be from 0 to 15");
  }

  private record Range(int low, int high) {
    boolean meets(Range other) {
      return low <= other.high && other.low <= high;
    }

    boolean holds(Range other) {
      return low <= other.low && other.high <= high;
    }
  }

  private static List<String> ofTwo(Function<Target, Immediate> a, Function<Target, Immediate> b) {
    return ofVocabulary(
        (target, unused) -> {
          target.instruction("A").in(a.apply(target), "n").assembly("a $n");
          target.instruction("B").in(b.apply(target), "n").assembly("a $n");
        });
  }

  private static List<String> ofVocabulary(BiConsumer<Target, Immediate> describe) {
    return rendered(
        Exports.toTd(
            td -> {
              Target target = Target.of(td, "T");
              target.registers("r", 4, I32);
              describe.accept(target, target.unsigned(4));
            }));
  }

  private static List<String> rendered(String td) {
    return BackendTester.of(new CheckTargetBackend()).diagnostics(td).stream()
        .map(it -> it.severity().name() + " " + it.message())
        .toList();
  }
}
