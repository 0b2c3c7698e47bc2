package com.example.warp;

import static dev.jtablegen.target.Flag.NO_U_WRAP;
import static dev.jtablegen.target.Generic.G_ADD;
import static dev.jtablegen.target.Generic.G_AND;
import static dev.jtablegen.target.Generic.G_FABS;
import static dev.jtablegen.target.Generic.G_FNEG;
import static dev.jtablegen.target.Generic.G_FSUB;
import static dev.jtablegen.target.Generic.G_INTRINSIC;
import static dev.jtablegen.target.Generic.G_LSHR;
import static dev.jtablegen.target.Generic.G_MUL;
import static dev.jtablegen.target.Generic.G_SELECT;
import static dev.jtablegen.target.Generic.G_SHL;
import static dev.jtablegen.target.Generic.G_SUB;
import static dev.jtablegen.target.Generic.G_TRUNC;
import static dev.jtablegen.target.Generic.G_XOR;
import static dev.jtablegen.target.Generic.G_ZEXT;
import static dev.jtablegen.target.IntrinsicProperty.NO_MEMORY;
import static dev.jtablegen.target.Operand.Data.NUMBER;
import static dev.jtablegen.target.Rule.imm;
import static dev.jtablegen.target.Rule.match;
import static dev.jtablegen.target.Rule.matchOpcode;
import static dev.jtablegen.target.ValueType.F32;

import dev.jtablegen.Description;
import dev.jtablegen.Scope;
import dev.jtablegen.target.Combiner;
import dev.jtablegen.target.Target;

/** The rules that simplify Warp's IR, and the instructions that they add to the generic ones. */
final class Combines implements Description {
  private final Chips chips;

  Combines(Chips chips) {
    this.chips = chips;
  }

  @Override
  public void describe(Scope td) {
    Target warp = Target.of(td, "Warp");
    warp.instruction("W_EXPORT").in("value").hasSideEffects().pseudo();
    Combiner combiner = warp.combiner("PreLegalizer");
    identities(combiner);
    arithmetic(combiner);
    fusions(warp, combiner);
    geometry(warp, combiner);
  }

  private static void identities(Combiner combiner) {
    combiner
        .rule("add_zero", (d, x) -> match(G_ADD.of(d, x, imm(0)).eitherOrder()).replace(d, x))
        .rule("sub_zero", (d, x) -> match(G_SUB.of(d, x, imm(0))).replace(d, x))
        .rule("mul_one", (d, x) -> match(G_MUL.of(d, x, imm(1)).eitherOrder()).replace(d, x))
        .rule("mul_zero", (d, x) -> match(G_MUL.of(d, x, imm(0)).eitherOrder()).replace(d, imm(0)))
        .rule("sub_self", (d, x) -> match(G_SUB.of(d, x, x)).replace(d, imm(0)))
        .rule("xor_self", (d, x) -> match(G_XOR.of(d, x, x)).replace(d, imm(0)))
        .rule("and_self", (d, x) -> match(G_AND.of(d, x, x)).replace(d, x))
        .rule("select_same", (d, test, x) -> match(G_SELECT.of(d, test, x, x)).replace(d, x))
        .rule(
            "trunc_zext",
            (d, wide, x) -> match(G_ZEXT.of(wide, x), G_TRUNC.of(d, wide)).replace(d, x))
        .rule("fneg_fneg", (d, t, x) -> match(G_FNEG.of(t, x), G_FNEG.of(d, t)).replace(d, x));
  }

  private static void arithmetic(Combiner combiner) {
    combiner
        .rule(
            "fold_constants",
            (root, result) ->
                matchOpcode(root, G_ADD, G_SUB, G_MUL)
                    .when("foldsTo", root, result.named("result").holding(NUMBER))
                    .run("replaceWithConstant", root, result))
        .rule(
            "add_sub",
            (d, t, x, y) -> match(G_SUB.of(t, x, y), G_ADD.of(d, t, y).eitherOrder()).replace(d, x))
        .rule(
            "add_negated",
            (d, t, x, y) ->
                match(G_SUB.of(t, imm(0), y), G_ADD.of(d, x, t).eitherOrder())
                    .apply(G_SUB.of(d, x, y)))
        .rule(
            "mul_minus_one",
            (d, x) -> match(G_MUL.of(d, x, imm(-1)).eitherOrder()).apply(G_SUB.of(d, imm(0), x)))
        .rule(
            "mul_power_of_two",
            (d, x, factor, shift) ->
                match(G_MUL.of(d, x.named("value"), factor.named("factor")).eitherOrder())
                    .when("isPowerOfTwo", factor, shift.named("shift").holding(NUMBER))
                    .run("shiftLeft", d, x, shift))
        .rule(
            "shift_back",
            (d, t, x, n) ->
                match(G_SHL.of(t, x, n).with(NO_U_WRAP), G_LSHR.of(d, t, n)).replace(d, x))
        .rule(
            "fabs_fneg",
            (abs, d, t, x) ->
                match(G_FNEG.of(t, x), G_FABS.of(d, t).as(abs))
                    .apply(G_FABS.of(d, x).withFlagsOf(abs)));
  }

  private void fusions(Target warp, Combiner combiner) {
    var andNot = warp.instruction("W_AND_NOT").out("dst").in("value", "mask").pseudo();
    combiner.rule(
        "and_not",
        (d, t, x, y) ->
            match(G_XOR.of(t, y, imm(-1)).eitherOrder(), G_AND.of(d, x, t).eitherOrder())
                .apply(andNot.of(d, x, y)));
    warp.requires(
        chips.mad(),
        () -> {
          var mad = warp.instruction("W_MAD").out("dst").in("a", "b", "c").commutative().pseudo();
          combiner.rule(
              "mad",
              (d, product, a, b, c) ->
                  match(
                          G_MUL.of(product.named("value"), a, b),
                          G_ADD.of(d, product, c).eitherOrder())
                      .when("hasOneUse", product)
                      .apply(mad.of(d, a, b, c)));
        });
  }

  /** Folds {@code length(x - y)} into {@code distance(x, y)}, in both ways of writing a rule. */
  private static void geometry(Target warp, Combiner combiner) {
    var length =
        warp.intrinsics().declare("length").returns(F32).takes(F32.vector(4)).with(NO_MEMORY);
    var distance =
        warp.intrinsics().declare("distance").returns(F32).takes(2, F32.vector(4)).with(NO_MEMORY);
    combiner
        .rule(
            "distance",
            (d, t, x, y) -> match(G_FSUB.of(t, x, y), length.of(d, t)).apply(distance.of(d, x, y)))
        .rule(
            "distance_by_hand",
            root ->
                matchOpcode(root, G_INTRINSIC)
                    .when("isLengthOfDifference", root)
                    .run("buildDistance", root));
  }
}
