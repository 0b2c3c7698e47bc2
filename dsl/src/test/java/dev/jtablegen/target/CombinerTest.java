package dev.jtablegen.target;

import static com.google.common.truth.Truth.assertThat;
import static dev.jtablegen.target.Flag.FM_NO_INFS;
import static dev.jtablegen.target.Flag.FM_NSZ;
import static dev.jtablegen.target.Generic.COPY;
import static dev.jtablegen.target.Generic.G_ABS;
import static dev.jtablegen.target.Generic.G_ADD;
import static dev.jtablegen.target.Generic.G_FABS;
import static dev.jtablegen.target.Generic.G_FNEG;
import static dev.jtablegen.target.Generic.G_FREEZE;
import static dev.jtablegen.target.Generic.G_MUL;
import static dev.jtablegen.target.Generic.G_STORE;
import static dev.jtablegen.target.Generic.G_SUB;
import static dev.jtablegen.target.Rule.imm;
import static dev.jtablegen.target.Rule.match;
import static dev.jtablegen.target.Rule.matchOpcode;
import static dev.jtablegen.target.ValueType.I32;
import static dev.jtablegen.target.ValueType.I8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.jtablegen.Description;
import dev.jtablegen.Descriptions;
import dev.jtablegen.InvalidDescriptionException;
import dev.jtablegen.Twins;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.RecordSet;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class CombinerTest {

  @Test
  void findsTheRootAndNamesOperandsAfterTheirRoles() {
    assertRule(
        """
        def r : GICombineRule<(defs root:$root),
            (match (G_FABS $dst, $src):$root, (G_FNEG $src, i32:$src_2, (MIFlags FmNsz, (not FmNoInfs)))),
            (apply (G_FABS $dst, $src_2, (MIFlags $root)))>;
        """,
        c ->
            c.rule(
                "r",
                (abs, d, t, x) ->
                    match(
                            G_FNEG.of(t, x.as(I32)).with(FM_NSZ).without(FM_NO_INFS),
                            G_FABS.of(d, t).as(abs))
                        .apply(G_FABS.of(d, x).withFlagsOf(abs))));
  }

  @Test
  void eitherOrderBecomesAFragment() {
    assertRule(
        """
        def r_orders : GICombinePatFrag<(outs root:$dst, $src1), (ins $src2, $src1_2),
            [(pattern (G_ADD $dst, $src1, $src2), (G_SUB $src1, $src1_2, $src2)),
             (pattern (G_ADD $dst, $src2, $src1), (G_SUB $src1, $src1_2, $src2))]>;
        def r : GICombineRule<(defs root:$root), (match (r_orders i32:$dst, $src1, $src2, $src1_2):$root),
            (apply (GIReplaceReg $dst, $src1_2))> { let MaxPermutations = 1024; }
        """,
        c ->
            c.rule(
                "r",
                (d, t, x, y) ->
                    match(G_ADD.of(d.as(I32), t, y).eitherOrder(), G_SUB.of(t, x, y))
                        .replace(d, x)));
  }

  @Test
  void conditionsAndActionsBecomeCalls() {
    assertRule(
        """
        def r : GICombineRule<(defs root:$root, GIDefMatchData<"int64_t">:$sum),
            (match (wip_match_opcode G_ADD, G_SUB):$root, [{return canFold(*${root}, ${sum});}]),
            (apply [{fold(*${root}, ${sum});}])>;
        """,
        c ->
            c.rule(
                "r",
                (root, sum) ->
                    matchOpcode(root, G_ADD, G_SUB)
                        .when("canFold", root, sum.named("sum").holding(Operand.Data.NUMBER))
                        .run("fold", root, sum)));
  }

  @Test
  void aConstantTakesTheTypeOfWhatItReplaces() {
    assertRule(
        """
        def r : GICombineRule<(defs root:$root), (match (G_MUL $dst, $src1, 0):$root),
            (apply (COPY $dst, (GITypeOf<"$dst"> 0)))>;
        """,
        c -> c.rule("r", (d, x) -> match(G_MUL.of(d, x, imm(0))).replace(d, imm(0))));
  }

  @Test
  void aRootWithoutResultsIsTakenOverByName() {
    assertRule(
        """
        def r : GICombineRule<(defs root:$root), (match (G_STORE $src, $addr):$root, (G_FREEZE $src, $src_2)),
            (apply (G_STORE $src_2, $addr):$root)>;
        """,
        c ->
            c.rule(
                "r",
                (v, x, p) -> match(G_FREEZE.of(v, x), G_STORE.of(v, p)).apply(G_STORE.of(x, p))));
  }

  @Test
  void combinersShareRules() {
    RecordSet records =
        Descriptions.evaluate(
            td -> {
              Target target = Target.of(td, "T");
              target.combiner("A").rule("a", (d, x) -> match(G_FREEZE.of(d, x)).replace(d, x));
              target
                  .combiner("B")
                  .rule("b", (d, x) -> match(COPY.of(d, x)).replace(d, x))
                  .include(target.combiner("A"));
              target.combiner("A").include("b");
            });
    assertThat(records.findDef("A").orElseThrow().get("Rules").toString()).isEqualTo("[a, b]");
    assertThat(records.findDef("B").orElseThrow().get("Rules").toString()).isEqualTo("[b, a]");
  }

  @Test
  void everyConstantHasItsDefInThePrelude() {
    RecordSet records =
        Descriptions.evaluate(
            td -> {
              Target.of(td, "T").combiner("C");
              Stream.of(Flag.values(), OperandKind.values())
                  .flatMap(Stream::of)
                  .forEach(each -> td.readValue(each.toExpr()));
            });
    assertThat(records.instancesOf("Instruction").stream().map(DefRecord::name).toList())
        .containsExactlyElementsIn(Stream.of(Generic.values()).map(Generic::name).toList());
  }

  @Test
  void rejectsWhatHasNoSpelling() {
    assertThat(error((d, x) -> match(G_SUB.of(d, x, imm(0)).eitherOrder()).replace(d, x)))
        .contains("G_SUB cannot match in either order");
    assertThat(error((d, x) -> match(COPY.of(d, x)).apply(G_ADD.of(d, x, x).eitherOrder())))
        .contains("only a matched instruction");
    assertThat(error((d, x) -> match(COPY.of(d, x)).run("f(); g", x)))
        .contains("is not the name of a method");
    assertThat(error((d, x) -> match(COPY.of(d, x)).run("f", imm(1)))).contains("not numbers");
  }

  @ParameterizedTest
  @CsvSource({
    "8, -128, 255",
    "12, -2048, 4095",
    "1, -1, 1",
    "63, -4611686018427387904, 9223372036854775807"
  })
  void anImmediateFitsSignedOrUnsigned(int bits, long least, long most) {
    holding(bits, least, most);
    assertThrows(InvalidDescriptionException.class, () -> holding(bits, least - 1, most));
    assertThrows(InvalidDescriptionException.class, () -> holding(bits, least, most + 1));
  }

  private static void holding(int bits, long matched, long built) {
    Descriptions.evaluate(
        td -> {
          Target target = Target.of(td, "T");
          var kind = target.immediate(bits);
          var load = target.instruction("LI").out("dst").in(kind, "n");
          target
              .combiner("C")
              .rule("r", d -> match(load.of(d, imm(matched))).apply(load.of(d, imm(built))));
        });
  }

  @Test
  void aNumberFitsTheBitsOfItsKind() {
    Consumer<Target> rules =
        t -> {
          var load = t.instruction("LI").out("dst").in(t.signed(4), "n");
          t.combiner("C").rule("r", d -> match(load.of(d, 0)).apply(load.of(d, 16)));
        };
    assertThat(Targets.error(rules).message()).contains("16 does not fit in the 4 bits");
  }

  @Test
  void aConstantFitsItsType() {
    assertThat(error((d, x) -> match(G_ADD.of(d, x, imm(1000).as(I8))).replace(d, x)))
        .endsWith("1000 does not fit in the 8 bits of operand 2 of G_ADD");
    assertThat(error((d, x) -> match(G_ADD.of(d.as(I8.vector(4)), x, imm(256))).replace(d, x)))
        .contains("8 bits");
    assertThat(error((d, x) -> match(G_ABS.of(d.as(I8), x)).replace(d, imm(-129))))
        .contains("8 bits");
  }

  @Test
  void aConstantFitsTheParameterOfAnIntrinsic() {
    Description rules =
        td -> {
          Target target = Target.of(td, "T");
          var call = target.intrinsics().declare("f").returns(I32).takes(I8);
          target.combiner("C").rule("r", d -> match(call.of(d, imm(256))).replace(d, imm(0)));
        };
    assertThat(assertThrows(InvalidDescriptionException.class, () -> Descriptions.evaluate(rules)))
        .hasMessageThat()
        .contains("256 does not fit in the 8 bits of operand 1 of int_t_f");
  }

  private static String error(Rule.Of2 rule) {
    return assertThrows(
            InvalidDescriptionException.class,
            () -> Descriptions.evaluate(td -> Target.of(td, "T").combiner("C").rule("r", rule)))
        .diagnostics()
        .get(0)
        .message();
  }

  private static void assertRule(String defs, Consumer<Combiner> java) {
    Twins.assertSameRecords(
        Targets.T
            + """
        include "llvm/Target/GlobalISel/Combine.td"
        """
            + defs.replaceFirst(
                "(?:;| \\{ (let MaxPermutations.*) })\n$",
                " { bit FromVocabulary = true; bit KeepsOrderAndFlags = true; $1 }")
            + "def C : GICombiner<\"CImpl\", [r]>;",
        td -> java.accept(Target.of(td, "T").combiner("C")));
  }
}
