package dev.jtablegen.machine.patterns;

import static com.google.common.truth.Truth.assertThat;

import dev.jtablegen.machine.types.HwModes;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

final class PatternsTest {
  private static final List<SelectionPattern> ALL = PatternsOf.read(Toy.MACHINE + Toy.PATTERNS);

  @Test
  void everyPatternHasItsFragmentsExpandedAndItsTypesInEachMode() {
    List<String> spelt = new ArrayList<>();
    for (SelectionPattern pattern : ALL) {
      int mode = pattern.modes().get(0);
      spelt.add(
          "%s %s %s -> %s"
              .formatted(
                  pattern.modes(),
                  pattern.complexity(),
                  pattern.source().spell(mode),
                  pattern.result().spell(mode)));
    }
    assertThat(String.join("\n", spelt) + "\n")
        .isEqualTo(
            """
            [0, 1] 3 (plus:i32 Gpr:$a:i32, Gpr:$b:i32) -> (ADD:i32 $a:i32, $b:i32)
            [0, 1] 7 (plus:i32 Gpr:$a:i32, imm:$n:i32<small>)
                -> (ADDI:i32 $a:i32, imm:$n:i32<small>)
            [0, 1] 7 (minus:i32 Gpr:$a:i32, imm:$n:i32<minus_small>)
                -> (ADDI:i32 $a:i32, (negated:i32 imm:$n:i32<minus_small>))
            [0, 1] 3 (times:i32 Gpr:$a:i32, Gpr:$b:i32) -> (DOT:i32 $a:i32, $b:i32)
            [1] 3 (extend_from:i64 Gpr:$a:i64, i32:OtherVT) -> (WIDEN:i64 $a:i64)
            [0, 1] 8 (minus:i32 0:i32, Gpr:$a:i32) -> (NEG:i32 $a:i32)
            [0, 1] 8 (times:i32 Gpr:$a:i32, -1:i32) -> (NEG:i32 $a:i32)
            [0, 1] 16 (times:i32 (minus:i32 0:i32, Gpr:$a:i32), 2:i32)
                -> (NEG:i32 (ADD:i32 $a:i32, $a:i32))
            [0, 1] 16 (times:i32 (times:i32 Gpr:$a:i32, -1:i32), 2:i32)
                -> (NEG:i32 (ADD:i32 $a:i32, $a:i32))
            [0, 1] 13 (fetch:i32<fetch_byte> address:$p:iPTR) -> (LOAD:i32 address:$p:i32)
            [0, 1] 3 (put Gpr:$a:i32, Gpr:$p:i32) -> (STORE $a:i32, $p:i32, 0:i32)
            [0, 1] 3 (fplus:f32 f32:$a:f32, f32:$b:f32) -> (FADD:f32 $a:f32, $b:f32, 7:i32)
            [0, 1] 6 (fplus:f32 f32:$a:f32, (fplus:f32 f32:$b:f32, f32:$b:f32))
                -> (FADD:f32 $a:f32, (FADD:f32 $b:f32, $b:f32, 1:i32), 0:i32)
            [0, 1] 8 (int_toy_mix:i32 Gpr:$a:i32, Fpr:$b:f32) -> (MIX:i32 $a:i32, $b:f32)
            [0, 1] 3 (first_lane:i32 Vec:$a:v4i32) -> (LANE:i32 $a:v4i32)
            [0, 1] 3 (low_half:v2f32 v4f32:$a:v4f32) -> (VHALF:v2f32 $a:v4f32)
            [0, 1] 3 (to_float:v4f32 v4i32:$a:v4i32) -> (VMOVE:v4f32 $a:v4i32)
            [0, 1] 3 (float_bits:v4f32 v2i64:$a:v2i64) -> (VMOVE:v4f32 $a:v2i64)
            [0, 1] 3 float_lanes:v4f32 -> VZERO:v4f32
            [0, 1] 3 (recast:v4i32 v4f32:$a:v4f32) -> Vec:$a:v4i32
            [0, 1] 3 (minus:i32 Gpr:$a:i32, Gpr:$b:i32) -> (SUBF:i32:i1 Gpr:$b:i32, Gpr:$a:i32)
            """
                .replace("\n    ->", " ->"));
  }

  @Test
  void aTypeByModeGivesEachModeItsOwnTypes() {
    PatternNode vector = selecting("LANE").source().children().get(0);
    assertThat(vector.type(HwModes.DEFAULT).name()).isEqualTo("v4i32");
    assertThat(vector.type(1).name()).isEqualTo("v2i64");
  }

  @Test
  void theModelKeepsConditionsAndHooks() {
    PatternNode load = selecting("LOAD").source();
    FragmentCondition condition = load.conditions().get(0);
    assertThat(condition.tests()).isEqualTo(Map.of(FragmentCondition.Test.LOAD, true));
    assertThat(condition.memoryType().orElseThrow().name()).isEqualTo("i8");
    assertThat(load.children().get(0).hook()).isEqualTo("selectAddress");
    assertThat(load.children().get(0).width()).isEqualTo(2);

    SelectionPattern subtraction = ALL.get(2);
    assertThat(subtraction.source().children().get(1).conditions().get(0).immediateCode())
        .isEqualTo("return isInt<8>(-Imm);");
    assertThat(subtraction.result().children().get(1).hook()).isEqualTo("return negate(N);");
  }

  @Test
  void eachChildOfAnInstructionKnowsItsOperand() {
    assertThat(selecting("STORE").result().children().stream().map(PatternsTest::operandOf))
        .containsExactly("a", "to.0", "to.1")
        .inOrder();
    PatternNode rounding = selecting("FADD").result().children().get(2);
    assertThat(operandOf(rounding)).isEqualTo("mode");
    assertThat(rounding.isDefault()).isTrue();
  }

  @Test
  void aSetMayNameItsResultsInAnyOrder() {
    String td =
        """
        def split : SDNode<"ToyISD::SPLIT", SDTypeProfile<3, 1, []>>;
        def SPLIT : Op<(outs Gpr:$i, Fpr:$f), (ins Gpr:$a),
                       [(set Fpr:$f, Flag, Gpr:$i, (split Gpr:$a))]> { let Defs = [Flag]; }
        """;
    SelectionPattern pattern = PatternsOf.read(Toy.MACHINE + td).get(0);
    assertThat(pattern.outputs()).containsExactly(1, 2, 0).inOrder();
    assertThat(pattern.source().spell(0)).isEqualTo("(split:f32:i1:i32 Gpr:$a:i32)");
  }

  @Test
  void anAlternativeThatSaysTooLittleTakesTheTypesOfAnother() {
    String td =
        """
        def loose : Unary<"ToyISD::LOOSE", []>;
        def either : PatFrags<(ops node:$x), [(loose node:$x), (to_float node:$x)]>;
        def : Pat<(v4f32 (either Vec:$a)), (VMOVE $a)>;
        """;
    assertThat(PatternsOf.read(Toy.MACHINE + td).stream().map(each -> each.source().spell(0)))
        .containsExactly("(to_float:v4f32 Vec:$a:v4i32)", "(loose:v4f32 Vec:$a:v4i32)");
  }

  @Test
  void aBitcastThatChangesNothingIsNoPartOfTheSource() {
    String td =
        """
        def VADD : Op<(outs Vec:$d), (ins Vec:$a, Vec:$b)>;
        def cast : Unary<"ISD::BITCAST", []>;
        def : Pat<(plus (v4i32 (cast v4f32:$a)), (cast (v4i32 (minus Vec:$b, Vec:$b)))), (VADD $a, $b)>;
        """;
    SelectionPattern pattern = PatternsOf.read(Toy.MACHINE + td).get(0);
    assertThat(pattern.source().spell(0))
        .isEqualTo(
            "(plus:v4i32 (cast:v4i32 v4f32:$a:v4f32), (minus:v4i32 Vec:$b:v4i32, Vec:$b:v4i32))");
    assertThat(pattern.result().spell(0)).isEqualTo("(VADD:v4i32 $a:v4f32, $b:v4i32)");
  }

  private static SelectionPattern selecting(String instruction) {
    return ALL.stream().filter(each -> each.result().is(instruction)).findFirst().orElseThrow();
  }

  private static String operandOf(PatternNode node) {
    return node.operand().orElseThrow().name();
  }
}
