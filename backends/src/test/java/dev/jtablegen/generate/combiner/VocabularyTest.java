package dev.jtablegen.generate.combiner;

import static com.google.common.truth.Truth.assertThat;
import static dev.jtablegen.target.Generic.COPY;
import static dev.jtablegen.target.Generic.G_ABS;
import static dev.jtablegen.target.Generic.G_ADD;
import static dev.jtablegen.target.Generic.G_AND;
import static dev.jtablegen.target.Generic.G_BUILD_VECTOR;
import static dev.jtablegen.target.Generic.G_FADD;
import static dev.jtablegen.target.Generic.G_FMA;
import static dev.jtablegen.target.Generic.G_FMUL;
import static dev.jtablegen.target.Generic.G_FREEZE;
import static dev.jtablegen.target.Generic.G_MUL;
import static dev.jtablegen.target.Generic.G_OR;
import static dev.jtablegen.target.Generic.G_STORE;
import static dev.jtablegen.target.Generic.G_UADDO;
import static dev.jtablegen.target.Generic.G_ZEXT;
import static dev.jtablegen.target.Rule.constant;
import static dev.jtablegen.target.Rule.imm;
import static dev.jtablegen.target.Rule.match;
import static dev.jtablegen.target.Rule.matchOpcode;
import static dev.jtablegen.target.ValueType.I1;
import static dev.jtablegen.target.ValueType.I64;

import dev.jtablegen.Description;
import dev.jtablegen.backend.Exports;
import dev.jtablegen.backend.GeneratedJava;
import dev.jtablegen.target.Combiner;
import dev.jtablegen.target.Generic;
import dev.jtablegen.target.Instruction;
import dev.jtablegen.target.Target;
import dev.jtablegen.target.ValueType;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Rules that match in either order, from the vocabulary through to both languages. */
final class VocabularyTest {
  private static final Description RULES =
      td -> {
        Target toy = Target.of(td, "Toy");
        toy.instruction("USE").variadic().hasSideEffects();
        toy.combiner("C")
            .rule(
                "no_carry",
                (d, carry, x) ->
                    match(G_UADDO.of(d, carry, x, imm(0)).eitherOrder())
                        .apply(COPY.of(d, x), COPY.of(carry, imm(0).as(I1))))
            .rule(
                "store_plain",
                (v, t, x, p) ->
                    match(G_STORE.of(v, p), G_OR.of(v, t, imm(0)).eitherOrder(), G_FREEZE.of(t, x))
                        .apply(G_STORE.of(x, p)))
            .rule(
                "fma",
                (mul, d, m, a, b, c) ->
                    match(G_FMUL.of(m, a, b).as(mul), G_FADD.of(d, m, c).eitherOrder())
                        .apply(G_FMA.of(d, a, b, c).withFlagsOf(mul)))
            .rule(
                "wide",
                (and, d, x) ->
                    match(G_AND.of(d, x.as(I64), imm(7)).eitherOrder().as(and))
                        .when("isOdd", x)
                        .apply(G_ABS.of(d, x).withFlagsOf(and)))
            .rule(
                "tail",
                (d, rest) ->
                    match(G_BUILD_VECTOR.of(d, imm(0), rest.andTheRest()))
                        .apply(G_BUILD_VECTOR.of(d, imm(1).as(ValueType.I32), rest)));
      };

  private static String exported;
  private static GeneratedJava java;

  @BeforeAll
  static void compile(@TempDir Path folder) throws IOException {
    exported = Exports.toTd(RULES);
    java =
        Toy.compile(
            folder,
            exported,
            """
        public static String run(String text) {
          TextIr program = new TextIr(text.replace("; ", "\\n"));
          new C<>(program) {
            @Override protected boolean isOdd(String value) { return value.startsWith("odd"); }
          }.run();
          return program.toString().replace("\\n", "; ");
        }
        """);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          d c:1 = G_UADDO 0 x; USE d c:1 | n1 = COPY x; n2:1 = COPY 0:1; USE n1 n2:1
          t = G_FREEZE x; v = G_OR 0 t; G_STORE v p | G_STORE x p
          m = G_FMUL/4 a b; d = G_FADD/3 c m; USE d | n1 = G_FMA/4 a b c; USE n1
          m = G_FMUL/4 a b; d = G_FADD/3 m c; USE d | n1 = G_FMA/4 a b c; USE n1
          d:64 = G_AND/1 7:64 odd:64; USE d:64 | n1:64 = G_ABS/1 odd:64; USE n1:64
          d:64 = G_AND 7:64 even:64; USE d:64 | d:64 = G_AND 7:64 even:64; USE d:64
          d = G_AND 7 odd; USE d | d = G_AND 7 odd; USE d
          d = G_BUILD_VECTOR 0 a b; USE d | n1 = G_BUILD_VECTOR 1 a b; USE n1
          """)
  void combinesInJava(String before, String after) {
    assertThat(java.call("p.Main", "run", before)).isEqualTo(after);
  }

  @Test
  void theTableTriesRulesAsListedAndIncludedOnesInLlvmsOrder() {
    String td =
        Exports.toTd(
            scope ->
                Target.of(scope, "Toy")
                    .combiner("Own")
                    .rule("any", (d, x, y) -> match(G_MUL.of(d, x, y)).when("f").run("g"))
                    .rule("two", (d, x) -> match(G_MUL.of(d, x, imm(2)).eitherOrder()).run("g"))
                    .rule("rest", root -> matchOpcode(root, G_MUL).when("h").run("g")));
    String text =
        Toy.tester()
            .text(
                td
                    + """
                    class R<dag from> : GICombineRule<(defs root:$d), from, (apply [{ return k(); }])>;
                    def pattern_first : R<(match (G_MUL $d, $x, 3))>;
                    def opcode_second : R<(match (wip_match_opcode G_MUL):$d)>;
                    def C : GICombiner<"CImpl", [any, two, pattern_first, opcode_second, rest]>;
                    """);
    assertThat(
            Pattern.compile("Combiner Rule #\\d+: (\\w+)")
                .matcher(text)
                .results()
                .map(found -> found.group(1))
                .toList())
        .containsExactly("any", "two", "two", "opcode_second", "pattern_first", "rest")
        .inOrder();
  }

  @Test
  void noInstructionInTheTableTakesTheRootsFlagsUnasked() {
    String text = Toy.tester().text(exported);
    assertThat(text).doesNotContain("GIR_EraseRootFromParent_Done");
    assertThat(text).contains("OutMIs.clear();");
  }

  @Test
  void anIllTypedReplacementIsAnError() {
    String td =
        Exports.toTd(
            scope ->
                Target.of(scope, "Toy")
                    .combiner("C")
                    .rule("r", (d, x) -> match(G_ZEXT.of(d, x)).apply(G_ADD.of(d, x, x))));
    assertThat(Toy.tester().diagnostics(td).get(0).render())
        .containsMatch("error: .*ill-typed-replacement");
  }

  @Test
  void aRuleFiresOnlyWhereItsNewInstructionExistsAndItsStoreStays(@TempDir Path folder)
      throws IOException {
    String td =
        Exports.toTd(
            scope -> {
              Target toy = Target.of(scope, "Toy");
              toy.instruction("USE").variadic().hasSideEffects();
              toy.requires(toy.feature("m"), () -> toy.instruction("MUL").out("d").in("a", "b"));
              var put = toy.intrinsics().declare("put").takes(ValueType.I32);
              toy.combiner("C")
                  .rule(
                      "mul",
                      (d, a, b) -> match(G_MUL.of(d, a, b)).apply(Generic.named("MUL").of(d, a, b)))
                  .rule("put", (v, p) -> match(G_STORE.of(v, p)).apply(put.of(v)));
            });
    GeneratedJava combiner =
        Toy.compile(
            folder,
            td,
            """
            public static String run(String features) {
              TextIr program = new TextIr("d = G_MUL a b\\nG_STORE d p");
              new C<>(program, ToyFeatures.parse(features)).run();
              return program.toString();
            }
            """);
    assertThat((String) combiner.call("p.Main", "run", "+m"))
        .containsMatch("= MUL a b\nG_INTRINSIC_W_SIDE_EFFECTS");
    assertThat((String) combiner.call("p.Main", "run", "-m")).contains("= G_MUL a b");
  }

  /** A target whose LD has an address of two parts, and then a small number. */
  private static String withLoad(BiConsumer<Combiner, Instruction> rules) {
    return Exports.toTd(
        scope -> {
          Target toy = Target.of(scope, "Toy");
          toy.instruction("USE").variadic().hasSideEffects();
          var base = toy.registers("r", 4, ValueType.I32);
          var address = toy.compound("Address", "$by($base)").part(base, "base");
          var load = toy.instruction("LD").out("d").in(address.part(toy.signed(8), "by"), "at");
          load.in(toy.unsigned(2), "hint");
          rules.accept(toy.combiner("C"), load);
        });
  }

  @Test
  void aCompoundOperandStandsAsItsPartsEachWithItsOwnKind(@TempDir Path folder) throws IOException {
    String td =
        withLoad(
            (combiner, load) ->
                combiner
                    .rule(
                        "by",
                        (d, p, n) ->
                            match(G_ADD.of(d, p, constant(n))).apply(load.of(d, p, n, imm(3))))
                    .rule(
                        "hint",
                        (d, p, n) ->
                            match(G_MUL.of(d, p, constant(n))).apply(load.of(d, p, imm(-100), n))));
    GeneratedJava combiner =
        Toy.compile(
            folder,
            td,
            """
            public static String run(String opcode, int number) {
              TextIr program = new TextIr("c = G_CONSTANT #" + number + "\\nd = " + opcode + " p c\\nUSE d");
              new C<>(program).run();
              return program.toString();
            }
            """);
    assertThat((String) combiner.call("p.Main", "run", "G_ADD", 100)).contains("LD p #100 #3\n");
    assertThat((String) combiner.call("p.Main", "run", "G_ADD", 128)).doesNotContain("LD");
    assertThat((String) combiner.call("p.Main", "run", "G_MUL", 3)).contains("LD p #-100 #3\n");
    assertThat((String) combiner.call("p.Main", "run", "G_MUL", 4)).doesNotContain("LD");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          (G_ABS $d, $p)         | (LD $d, $p, 1)      | LD 3 operands, but it takes 4
          (LD $d, $p, 1)         | (COPY $d, $p)       | LD 3 operands, but it takes 4
          (G_ABS $d, $p)         | (LD $d, $p, 128, 0) | from -128 to 127, but gets 128
          (G_ABS $d, $p)         | (LD $d, $p, 0, 4)   | from 0 to 3, but gets 4
          (LD $d, $p, -128, $n)  | (LD $d, $p, 0, $n)  |
          (LAST $d, $p)          | (COPY $d, $p)       |
          (G_ABS $d, $p)         | (LAST $d, $p)       | LAST 2 operands, but it takes 3
          """)
  void noPartIsLeftOutOrTakenForAnother(String match, String apply, @Nullable String error) {
    String td =
        withLoad((combiner, load) -> {})
            + """
            def LAST : Instruction { let OutOperandList = (outs type0:$d); let InOperandList = (ins Address:$at); }
            def rule : GICombineRule<(defs root:$d), (match %s), (apply %s)>;
            def Imported : GICombiner<"Impl", [rule]>;
            """
                .formatted(match, apply);
    var found = Toy.tester().option("combiners", "Imported").diagnostics(td);
    assertThat(found).hasSize(error == null ? 0 : 1);
    found.forEach(it -> assertThat(it.message()).contains(error));
  }

  @Test
  void theTableHasBothOrdersAndNoDefect() {
    assertThat(Toy.tester().diagnostics(exported)).isEmpty();
    String text = Toy.tester().text(exported);
    assertThat(text).contains("return isOdd(State.MIs[0]->getOperand(1));");
    assertThat(text).contains("return isOdd(State.MIs[0]->getOperand(2));");
    assertThat(text).contains("GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64");
    assertThat(text).contains("GIR_CopyMIFlags, /*InsnID*/0, /*OldInsnID*/1");
  }
}
