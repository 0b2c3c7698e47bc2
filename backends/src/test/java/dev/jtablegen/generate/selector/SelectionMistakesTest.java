package dev.jtablegen.generate.selector;

import static com.google.common.truth.Truth.assertThat;
import static dev.jtablegen.target.Comparison.SLT;
import static dev.jtablegen.target.Comparison.ULT;
import static dev.jtablegen.target.Generic.G_ABS;
import static dev.jtablegen.target.Generic.G_ADD;
import static dev.jtablegen.target.Generic.G_AND;
import static dev.jtablegen.target.Generic.G_BRCOND;
import static dev.jtablegen.target.Generic.G_FREEZE;
import static dev.jtablegen.target.Generic.G_ICMP;
import static dev.jtablegen.target.Generic.G_MUL;
import static dev.jtablegen.target.Generic.G_TRUNC;
import static dev.jtablegen.target.Generic.G_ZEXT;
import static dev.jtablegen.target.Rule.constant;
import static dev.jtablegen.target.Rule.match;
import static dev.jtablegen.target.ValueType.F32;
import static dev.jtablegen.target.ValueType.I32;
import static dev.jtablegen.target.ValueType.I64;
import static dev.jtablegen.target.ValueType.I8;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.jtablegen.Description;
import dev.jtablegen.backend.BackendTester;
import dev.jtablegen.backend.Exports;
import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.generate.checks.CheckTargetBackend;
import dev.jtablegen.target.Instruction;
import dev.jtablegen.target.Target;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

final class SelectionMistakesTest {
  private record Toy(Target t, Instruction add, Instruction addi) {}

  private static Description toy(Consumer<Toy> rules) {
    return td -> {
      var toy = Target.of(td, "Toy");
      var r = toy.registers("r", 16, I32);
      var add = toy.instruction("ADD").out(r, "d").in(r, "a", "b");
      var addi = toy.instruction("ADDI").out(r, "d").in(r, "a").in(toy.signed(12), "n");
      rules.accept(new Toy(toy, add, addi));
    };
  }

  private static List<String> check(Consumer<Toy> rules) {
    return BackendTester.of(new CheckTargetBackend()).diagnostics(Exports.toTd(toy(rules))).stream()
        .map(Diagnostic::message)
        .toList();
  }

  private static Arguments bad(String reason, Consumer<Toy> rules) {
    return arguments(reason, rules);
  }

  static List<Arguments> badRules() {
    return List.of(
        bad(
            "takes a number",
            m -> m.t.select((d, a, b) -> match(G_ADD.of(d, a, b)).apply(m.addi.of(d, a, b)))),
        bad(
            "takes no number",
            m ->
                m.t.select(
                    (d, a, n) -> match(G_ADD.of(d, a, constant(n))).apply(m.add.of(d, a, n)))),
        bad(
            "neither the match",
            m -> m.t.select((d, a, b) -> match(G_ABS.of(d, a)).apply(m.add.of(d, a, b)))),
        bad(
            "results of the root",
            m -> m.t.select((d, a, t) -> match(G_ABS.of(d, a)).apply(m.add.of(t, a, a)))),
        bad("not G_ADD", m -> m.t.select((d, a) -> match(G_ABS.of(d, a)).apply(G_ADD.of(d, a, a)))),
        bad("from itself", m -> m.t.select(d -> match(G_ABS.of(d, d)).apply(m.add.of(d, d, d)))),
        bad("no GINodeEquiv", m -> m.t.select((d, a) -> match(G_FREEZE.of(d, a)).replace(d, a))),
        bad(
            "the higher is named first",
            m ->
                m.t.select(
                    (d, a, n) ->
                        match(G_ADD.of(d, a, constant(n))).apply(m.addi.of(d, a, n.bits(0, 11))))),
        bad("state it", m -> m.t.select((d, a) -> match(G_AND.of(d, a, a)).replace(d, a))),
        bad("but is given 3", m -> m.add.selects(G_ABS)),
        bad("have a size", m -> m.add.selects(G_ADD.sized(I8))),
        bad(
            "as a Comparison",
            m -> m.t.select((d, p, a) -> match(G_ICMP.of(d, p, a, a)).replace(d, a))),
        bad(
            "are for selection",
            m -> m.t.combiner("C").rule("r", (d, a) -> match(SLT.of(d, a, a)).replace(d, a))));
  }

  @ParameterizedTest
  @MethodSource("badRules")
  void aRuleThatCannotBeAPatSaysWhy(String reason, Consumer<Toy> rules) {
    assertThat(assertThrows(AssertionError.class, () -> Exports.toTd(toy(rules))))
        .hasMessageThat()
        .contains(reason);
  }

  @Test
  void coverageNeedsAGeneralRuleOnEachProcessorInScope() {
    assertThat(
            check(
                m -> {
                  var fast = m.t.feature("fast");
                  m.t.processor("small");
                  m.t.processor("big", fast);
                  m.addi.selects(G_ADD);
                  m.add.selects(SLT);
                  m.t.requires(fast, () -> m.add.selects(G_MUL));
                  m.t.requires(fast, () -> m.t.mustSelect(I32, G_MUL));
                  m.t.mustSelect(I32, G_ADD, G_MUL, SLT, ULT);
                  m.t.mustSelect(I64, SLT);
                }))
        .containsExactly(
            "no rule selects every G_ADD of type i32 on 'small', 'big'",
            "no rule selects every G_MUL of type i32 on 'small'",
            "no rule selects every ULT of type i32 on 'small', 'big'",
            "no rule selects every SLT of type i64 on 'small', 'big'");
  }

  @Test
  void aMessageAboutTypesSpeaksOfWhatTheRuleHas() {
    assertThat(
            check(
                m -> {
                  var wide = m.t.registers("x", 2, I64);
                  var branch =
                      m.t
                          .instruction("BLT")
                          .in(wide, "a", "b")
                          .in(m.t.signed(8).pcRelative(), "to");
                  m.t.select(
                      (c, a, b, to) ->
                          match(SLT.of(c, a, b), G_BRCOND.of(c, to)).apply(branch.of(a, b, to)));
                  m.t.select(
                      (c, a, b, to) ->
                          match(ULT.of(c.as(I32), a, b), G_BRCOND.of(c, to))
                              .apply(branch.of(a, b, to)));
                  m.t.select(
                      (d, a, b) -> match(G_ADD.of(d.as(F32), a, b)).apply(m.add.of(d, a, b)));
                  m.t.select(
                      (d, a, b, t) ->
                          match(G_TRUNC.of(t, a), G_ZEXT.of(d, t)).apply(m.add.of(d, a, a)));
                }))
        .containsExactly(
            "the result of a comparison could be i32 or i64; state its type in the match, as in"
                + " x.as(I32)",
            "one value gets i32 from 'RReg32', but f32 from the type 'f32' that is written on it",
            "'G_TRUNC' must be i1 or i2 or i4 or i8 or the like, which no register class holds");
  }

  @Test
  void aCombinerCannotBuildANumberThatItsKindLacks() {
    assertThat(
            check(
                m ->
                    m.t
                        .combiner("C")
                        .rule("r", (d, a) -> match(G_ABS.of(d, a)).apply(m.addi.of(d, a, 4000)))))
        .containsExactly(
            "in 'r', 'n' of ADDI needs a number that is from -2048 to 2047, but gets 4000");
  }
}
