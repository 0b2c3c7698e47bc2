package dev.jtablegen.generate.selector;

import static com.google.common.truth.Truth.assertThat;
import static dev.jtablegen.target.Comparison.OLT;
import static dev.jtablegen.target.Comparison.SLT;
import static dev.jtablegen.target.Generic.G_ADD;
import static dev.jtablegen.target.Generic.G_AND;
import static dev.jtablegen.target.Generic.G_BR;
import static dev.jtablegen.target.Generic.G_BRCOND;
import static dev.jtablegen.target.Generic.G_CONSTANT;
import static dev.jtablegen.target.Generic.G_LOAD;
import static dev.jtablegen.target.Generic.G_MUL;
import static dev.jtablegen.target.Generic.G_OR;
import static dev.jtablegen.target.Generic.G_SEXTLOAD;
import static dev.jtablegen.target.Generic.G_STORE;
import static dev.jtablegen.target.Generic.G_SUB;
import static dev.jtablegen.target.Generic.G_XOR;
import static dev.jtablegen.target.Rule.constant;
import static dev.jtablegen.target.Rule.imm;
import static dev.jtablegen.target.Rule.match;
import static dev.jtablegen.target.ValueType.F32;
import static dev.jtablegen.target.ValueType.I32;
import static dev.jtablegen.target.ValueType.I8;

import dev.jtablegen.Description;
import dev.jtablegen.backend.BackendTester;
import dev.jtablegen.backend.Exports;
import dev.jtablegen.backend.GeneratedJava;
import dev.jtablegen.generate.combiner.CombinerBackend;
import dev.jtablegen.generate.opcodes.OpcodesBackend;
import dev.jtablegen.target.OperandKind;
import dev.jtablegen.target.Target;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Rules from the vocabulary, through their records, to a selector that runs. */
final class SelectorTest {
  private static final Description TOY =
      td -> {
        var toy = Target.of(td, "Toy");
        var r = toy.registers("r", 16, I32);
        var f = toy.registers("f", 8, F32);
        var m = toy.feature("m");
        toy.instruction("USE").variadic().hasSideEffects();
        toy.instruction("ADD").out(r, "d").in(r, "a", "b").selects(G_ADD);
        var addi = toy.instruction("ADDI").out(r, "d").in(r, "a").in(toy.signed(12), "n");
        addi.selects(G_ADD);
        toy.instruction("ORI").out(r, "d").in(r, "a").in(toy.unsigned(32), "n").selects(G_OR);
        toy.instruction("XORI").out(r, "d").in(r, "a").in(OperandKind.IMM8, "n").selects(G_XOR);
        var scaled = toy.unsigned(6).multipleOf(4).except(0);
        var subi = toy.instruction("SUBI").out(r, "d").in(r, "a").in(scaled, "n").selects(G_SUB);
        toy.instruction("SUB").out(r, "d").in(r, "a", "b").selects(G_SUB);
        var shl = toy.instruction("SHL").out(r, "d").in(r, "a").in(toy.unsigned(5), "n");
        var high = toy.instruction("HIGH").out(r, "d").in(toy.unsigned(20), "n");
        toy.instruction("LD").out(r, "d").in(r, "p").mayLoad().selects(G_LOAD);
        toy.instruction("FLD").out(f, "d").in(r, "p").mayLoad().selects(G_LOAD);
        toy.instruction("LB").out(r, "d").in(r, "p").mayLoad().selects(G_SEXTLOAD.sized(I8));
        toy.instruction("ST").in(r, "v", "p").mayStore().selects(G_STORE);
        toy.instruction("SB").in(r, "v", "p").mayStore().selects(G_STORE.sized(I8));
        toy.instruction("FLT").out(r, "d").in(f, "a", "b").selects(OLT);
        toy.instruction("SLT").out(r, "d").in(r, "a", "b").selects(SLT);
        var addm = toy.instruction("ADDM").out(r, "d").in(r, "a", "p").mayLoad();
        var inc = toy.instruction("INC").in(r, "p").mayLoad().mayStore();
        var blt = toy.instruction("BLT").in(r, "a", "b").in(toy.signed(9).pcRelative(), "to");
        var jal = toy.instruction("JAL").out(r, "link").in(toy.signed(9).pcRelative(), "to");
        toy.requires(m, () -> toy.instruction("MUL").out(r, "d").in(r, "a", "b").selects(G_MUL));

        toy.select((d, n) -> match(G_CONSTANT.of(d, n)).apply(addi.of(d, r.get(0), n)));
        toy.select(
            (d, n, t) ->
                match(G_CONSTANT.of(d, n))
                    .apply(
                        high.of(t, n.plus(0x800).bits(31, 12)),
                        addi.of(d, t, n.signedBits(11, 0))));
        toy.select(
            (d, a, n) ->
                match(G_MUL.of(d, a, constant(n)))
                    .whenEqual(n, imm(1).shiftLeft(n.trailingZeros()))
                    .apply(shl.of(d, a, n.trailingZeros())));
        toy.select(
            (d, a, t, p) -> match(G_LOAD.of(t, p), G_ADD.of(d, a, t)).apply(addm.of(d, a, p)));
        toy.select(
            (old, sum, p) ->
                match(G_LOAD.of(old.as(I32), p), G_ADD.of(sum, old, imm(1)), G_STORE.of(sum, p))
                    .apply(inc.of(p)));
        toy.select(
            (c, a, b, to) -> match(SLT.of(c, a, b), G_BRCOND.of(c, to)).apply(blt.of(a, b, to)));
        toy.select(to -> match(G_BR.of(to)).apply(jal.of(r.get(0), to)));
        toy.select(d -> match(G_CONSTANT.of(d.as(I32), imm(1000))).replace(d, r.get(1)));
        toy.select((d, a) -> match(G_AND.of(d.as(I32), a, a)).replace(d, a));
        toy.select(
            (d, a, n) ->
                match(G_AND.of(d, a, constant(n))).when("isLucky", n).apply(addi.of(d, a, n)));

        toy.combiner("Early")
            .rule(
                "fold",
                (d, a, n) ->
                    match(G_ADD.of(d, a, constant(n)).eitherOrder()).apply(addi.of(d, a, n)))
            .rule("narrow", (d, a, n) -> match(addi.of(d, a, n)).apply(subi.of(d, a, n)));
      };

  private static GeneratedJava java;

  @BeforeAll
  static void compile(@TempDir Path folder) throws IOException {
    String td = Exports.toTd(TOY);
    Map<String, String> sources =
        new HashMap<>(BackendTester.of(new SelectorBackend()).java("p", td));
    sources.putAll(BackendTester.of(new OpcodesBackend()).java("p", td));
    sources.putAll(BackendTester.of(new CombinerBackend()).java("p", td));
    java =
        Selectors.compile(
            folder,
            sources,
            "Toy",
            """
            public static String select(String text, String features) {
              try {
                return selected(text, features).toString();
              } catch (IllegalStateException e) {
                return e.getMessage();
              }
            }
            public static String classes(String text) { return selected(text, "").classes(); }
            public static String combine(String text) {
              Program program = new Program(text, 32);
              new Early<>(program).run();
              return program.toString();
            }
            private static Program selected(String text, String features) {
              Program program = new Program(text, 32);
              new ToySelector<>(program, ToyFeatures.parse(features)) {
                @Override protected boolean isLucky(long number) { return number == 7; }
              }.run();
              return program;
            }
            """);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          c = G_CONSTANT #2047; d = G_ADD c a; USE d | d = ADDI a #2047; USE d
          c = G_CONSTANT #2048; d = G_ADD a c; USE d | t1 = HIGH #1; c = ADDI t1 #-2048; d = ADD a c; USE d
          c = G_CONSTANT #0xffffffff; d = G_ADD a c; USE d c | c = ADDI $9 #-1; d = ADDI a #-1; USE d c
          c = G_CONSTANT #-1; d = G_OR a c; USE d | d = ORI a #4294967295; USE d
          c = G_CONSTANT #255; d = G_XOR a c; USE d | d = XORI a #255; USE d
          c = G_CONSTANT #60; d = G_SUB a c; USE d | d = SUBI a #60; USE d
          c = G_CONSTANT #6; d = G_SUB a c; USE d | c = ADDI $9 #6; d = SUB a c; USE d
          c = G_CONSTANT #0; d = G_SUB a c; USE d | c = ADDI $9 #0; d = SUB a c; USE d
          c = G_CONSTANT #4; d = G_SUB c a; USE d | c = ADDI $9 #4; d = SUB c a; USE d
          c = G_CONSTANT #8; e = COPY c; d = G_MUL e a; USE d | d = SHL a #3; USE d
          c = G_CONSTANT #0; d = G_MUL a c; USE d | c = ADDI $9 #0; d = MUL a c; USE d
          c = G_CONSTANT #7; d = G_AND a c; USE d | d = ADDI a #7; USE d
          d = G_AND a a; e = G_PHI d; unused = G_UDIV a a; USE e | d = COPY a; e = G_PHI d; USE e
          x = G_LOAD p:-32; f = G_LOAD p; y = G_SEXTLOAD/8 p; USE x f y | x = LD p; f = FLD p; y = LB p; USE x f y
          c = G_CONSTANT #1000; USE c | c = COPY $10; USE c
          G_BR to:0 | $9 = JAL to
          G_STORE x p; G_STORE/8 x p | ST x p; SB x p
          c = G_FCMP #4 f g; USE c | c = FLT f g; USE c
          c = G_ICMP #40 a b; G_BRCOND c to:0 | BLT a b to
          c = G_ICMP #40 a b; G_BRCOND c to:0; USE c | c = SLT a b; BLT a b to; USE c
          x = G_LOAD p; d = G_ADD x a; USE d | d = ADDM a p; USE d
          v = G_LOAD p; x = COPY v; d = G_ADD a x; USE d | d = ADDM a p; USE d
          x = G_LOAD p; d = G_ADD x a; USE d x | x = LD p; d = ADD x a; USE d x
          x = G_LOAD p; y = COPY x; d = G_ADD y a; USE d x | x = LD p; y = COPY x; d = ADD y a; USE d x
          x = G_LOAD p; d = G_ADD x x; USE d | x = LD p; d = ADD x x; USE d
          x = G_LOAD p; G_STORE a q; d = G_ADD x a; USE d | x = LD p; ST a q; d = ADD x a; USE d
          v = G_LOAD p; c = G_CONSTANT #1; s = G_ADD v c; G_STORE s p | INC p
          x = G_LOAD q; c = G_CONSTANT #1; s = G_ADD c x; G_STORE s p | x = LD q; s = ADDI x #1; ST s p
          x = G_LOAD p; c = G_CONSTANT #1; s = G_ADD x c; G_STORE s p; USE s | x = LD p; s = ADDI x #1; ST s p; USE s
          """)
  void takesTheBestRuleThatIsRight(String before, String after) {
    assertThat(java.call("p.Main", "select", before, "+m")).isEqualTo(after);
  }

  @Test
  void aMatchTableTestsTheSameInCpp() {
    assertThat(
            BackendTester.of(new CombinerBackend())
                .option("combiners", "Early")
                .text(Exports.toTd(TOY)))
        .contains("{ return isInt<12>(Imm); }((State.MIs[1]->getOperand(1).isCImm()");
  }

  @Test
  void tellsTheClassOfEachValue() {
    assertThat(java.call("p.Main", "classes", "f = G_LOAD p; c = G_FCMP #4 f g; USE c"))
        .isEqualTo("{c=[0], f=[1], g=[1], p=[0]}");
  }

  @Test
  void whatNoRuleTakesIsExplained() {
    assertThat((String) java.call("p.Main", "select", "d = G_MUL a b; USE d", ""))
        .startsWith(
            """
            no rule selects G_MUL (s32, s32, s32); these came closest:
              MUL for (mul:i32 RReg32:$a:i32, RReg32:$b:i32) if HasM
              SHL for""");
    assertThat((String) java.call("p.Main", "select", "d = G_LOAD/16 p:-32; USE d", ""))
        .startsWith("no rule selects G_LOAD (s32, p32); these came closest:");
    assertThat(java.call("p.Main", "select", "d:64 = G_UDIV a:64 a; USE d", ""))
        .isEqualTo("no rule selects G_UDIV (s64, s64, s64), as none has that operation");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          c = G_CONSTANT #-2048; d = G_ADD c a; USE d | d = ADDI a #-2048; USE d
          c = G_CONSTANT #2048; d = G_ADD a c; USE d | c = G_CONSTANT #2048; d = G_ADD a c; USE d
          d = ADDI a #8; e = ADDI a #9; USE d e | d = SUBI a #8; e = ADDI a #9; USE d e
          """)
  void aCombinerTooMatchesOnlyNumbersThatFit(String before, String after) {
    assertThat(java.call("p.Main", "combine", before)).isEqualTo(after);
  }
}
