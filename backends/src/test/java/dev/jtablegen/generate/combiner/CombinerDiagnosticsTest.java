package dev.jtablegen.generate.combiner;

import static com.google.common.truth.Truth.assertThat;

import dev.jtablegen.backend.BackendTester;
import dev.jtablegen.backend.Language;
import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.generate.checks.CheckTargetBackend;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class CombinerDiagnosticsTest {
  private static final int FIRST_LINE = (int) Toy.HEADER.lines().count() + 1;

  @Test
  void checkingTheTargetChecksItsCombiners() {
    String td = Toy.td("def r : Rule<(match (G_ADD $d, $x)), (apply (COPY $d, $x))>;");

    List<Diagnostic> found = BackendTester.of(new CheckTargetBackend()).diagnostics(td);

    assertThat(found.stream().map(Diagnostic::tag).toList()).contains("operand-count");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          (G_ADD $d, $x) | (COPY $d, $x) | operand-count | G_ADD 2 operands, but it takes 3
          (G_BUILD_VECTOR $d) | (G_IMPLICIT_DEF $d) | operand-count | at least 2
          (G_FNEG $d, $x) | (int_toy_a $d) | operand-count | int_toy_a 1 operands
          (G_FNEG $d, $x), (G_FABS $u, $x) | (COPY $d, $x) | unconnected-pattern | G_FABS
          (G_FNEG $d, $x) | (COPY $d, $x), (G_FABS $u, $x) | unconnected-pattern | new G_FABS
          (G_FNEG $d, $source), [{ return f(${sorce}); }] | (COPY $d, $source) | unknown-operand | did you mean 'source'
          (G_FNEG $d, $x) | [{ f(${y}); }] | unknown-operand | '$y'
          (G_FNEG $d, $x) | (COPY $d, $y) | unknown-operand | '$y'
          (G_FNEG $d, $x) | (COPY $d, (GITypeOf<"$y"> 0)) | unknown-operand | '$y'
          (G_FNEG $d, $x) | [{ f(${x); }] | malformed-rule | never closed
          (G_FNEG $d, ?) | (G_IMPLICIT_DEF $d) | malformed-pattern | operand 1
          (G_FNEG $d, untyped:$x) | (COPY $d, $x) | malformed-pattern | untyped
          (G_FREEZE $d, PtrValueType<i64, 1>:$x) | (COPY $d, $x) | malformed-pattern | is a pointer type
          (G_FNEG 1:$d, $x) | (COPY $d, $x) | malformed-pattern | result
          (G_FNEG $d, $x, (MIFlags 3)) | (COPY $d, $x) | malformed-pattern | MIFlagEnum
          (G_FNEG $e, $x) | (COPY $e, $x) | bad-root | not in its match
          (G_FNEG $x, $d) | (COPY $x, $d) | bad-root | only an input
          (G_FNEG $d, $x), (G_FABS $d, $x) | (COPY $d, $x) | defined-twice | '$d'
          (G_FNEG $d, $x), (GIEraseRoot) | (COPY $d, $x) | misplaced-pattern | GIEraseRoot
          (G_FNEG $d, $x) | (COPY $d, $x), [{ f(); }] | misplaced-pattern | both code and patterns
          (G_FNEG $d, GIVariadic<>:$x) | [{ f(); }] | misplaced-pattern | GIVariadic
          (G_FNEG $d, i32:$x) | (COPY $d, i64:$x) | conflicting-types | i32 and i64
          (G_FNEG $d, $x) | (G_TRUNC $t, $x), (G_ZEXT $d, $t) | missing-type | '$t'
          (G_FNEG $d, $x) | (G_CONSTANT $d, 0) | missing-type | G_CONSTANT
          (G_ADD $d, $d, $x) | (COPY $d, $x) | cyclic-pattern | match
          (G_MUL $d, $x, 2) | (G_ADD $d, $d, $x) | cyclic-pattern | replacement
          (G_MUL $d, $x, 2) | (G_FNEG $t, $u), (G_FNEG $u, $t), (G_ADD $d, $t, $x) | cyclic-pattern | replacement
          (G_FNEG $d, $x) | (GIReplaceReg $d, $d) | cyclic-pattern | replacement
          (G_FNEG $d, $x) | (G_FABS $t, $x), (GIReplaceReg $d, $t), (COPY $x, $t) | bad-replacement | '$x'
          (G_UADDO $d, $c, $x, 0) | (COPY $d, $x) | bad-replacement | must define '$c'
          (G_FNEG $d, $x) | (GIEraseRoot) | bad-replacement | GIEraseRoot
          (G_FNEG $d, $x) | (G_FABS $d, $x, (MIFlags $x)) | bad-replacement | copies flags
          (G_ADD i32:$d, i64:$x, 0) | (COPY $d, $x) | never-matches | G_ADD needs one type
          (G_FNEG $t, i64:$x), (G_FABS i32:$d, $t) | [{ f(); }] | never-matches | i32 and i64
          (G_ADD i32:$d, $x, (i64 0)) | (COPY $d, $x) | never-matches | i32 and i64
          (G_ZEXT i32:$d, i64:$x) | [{ f(); }] | never-matches | wider
          (G_TRUNC $t, $x), (G_ADD $d, $t, $x) | [{ f(); }] | never-matches | narrower
          (int_toy_a $d, i64:$x) | [{ f(); }] | never-matches | int_toy_a
          (G_ADD $d, $x, $y, (MIFlags NoSWrap, (not NoSWrap))) | (COPY $d, $x) | never-matches | NoSWrap
          (G_ADD $d, 1:$x, 2:$x) | (COPY $d, $x) | never-matches | both 1 and 2
          (G_ZEXT i64:$d, i32:$x) | (G_ADD $d, $x, $x) | ill-typed-replacement | G_ADD
          (G_ZEXT $d, $x) | (G_ADD $d, $x, $x) | ill-typed-replacement | G_ADD
          (G_SHL $d, $x, $n) | (G_SEXT_INREG $d, $x, $n) | operand-kind | needs an immediate
          (G_FNEG $d, $x) | (G_SEXT_INREG $d, $x, (i32 8)) | operand-kind | makes 8 a value
          (G_FSUB $d, $x, $x) | (G_FCONSTANT $d, (f32 0)) | operand-kind | G_FCONSTANT needs a floating-point immediate
          (G_FNEG $d, $x) | (G_CONSTANT $d, $x) | operand-kind | '$x' is a value
          (G_CONSTANT $d, $n) | (G_FCONSTANT $d, $n) | operand-kind | '$n' is an immediate
          (G_CONSTANT $c, $n), (G_SUB $d, $x, $c) | (G_ADD $d, $x, $n) | ill-typed-replacement | G_ADD needs a value
          (G_ZEXT $d, $x) | (G_TRUNC $d, $x) | ill-typed-replacement | G_TRUNC
          (G_ZEXT i64:$d, i32:$x) | (GIReplaceReg $d, $x) | ill-typed-replacement | i64 and i32
          (G_ZEXT $d, $x) | (GIReplaceReg $d, $x) | ill-typed-replacement | GIReplaceReg
          (G_ZEXT i64:$d, i32:$x) | (COPY $d, $x) | ill-typed-replacement | COPY
          (G_FNEG i32:$d, $x) | (G_CONSTANT $d, (i64 0)) | ill-typed-replacement | G_CONSTANT
          (G_ADD $d, $x, $y) | (G_ADD $d, $x, $y) | rewrites-to-itself | 'r'
          (G_ADD $d, $x, $y) | (G_ADD $d, $y, $x) | rewrites-to-itself | 'r'
          (G_ADD $d, $x, 1) | (G_ADD $t, $x, 1), (G_FREEZE $d, $t) | rewrites-to-itself | 'r'
          (G_ADD $d, $x, $y), [{ return f(${x}); }] | (G_ADD $d, $x, $y) | rewrites-to-itself | 'r'
          (G_FNEG $t, $x), (G_FABS $d, $t) | (G_FNEG $u, $x), (G_FABS $d, $u) | rewrites-to-itself | 'r'
          (G_ADD $d, $x, $y, (MIFlags NoSWrap)):$add | (G_ADD $d, $x, $y, (MIFlags $add)) | rewrites-to-itself | 'r'
          (G_FNEG $d, $x), [{ f(${x}); }] | (COPY $d, $x) | suspicious-snippet | returns nothing
          (G_FNEG $d, $x) | [{ f($x); }] | suspicious-snippet | lone '$'
          """)
  void aFaultIsReportedOnceAtItsRule(String match, String apply, String tag, String words) {
    for (Language language : Language.values()) {
      List<Diagnostic> diagnostics =
          Toy.tester().diagnostics(language, Toy.td(rule("r", match, apply)));
      assertThat(diagnostics.stream().map(Diagnostic::tag).toList()).containsExactly(tag);
      assertThat(diagnostics.get(0).message()).contains(words);
      assertThat(diagnostics.get(0).location().line()).isEqualTo(FIRST_LINE);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          (G_ADD $d, 1, $x) | (G_ADD $d, $x, 1)
          (G_ADD $d, $x, $y), [{ return isConstant(${x}); }] | (G_ADD $d, $y, $x)
          (G_ADD $d, $x, $y, (MIFlags NoSWrap)) | (G_ADD $d, $x, $y)
          (G_ADD $d, $x, $y, (MIFlags (not NoSWrap))) | (G_ADD $d, $x, $y, (MIFlags NoSWrap))
          (G_FNEG $t, $x), (G_FABS $d, $t) | (G_FABS $d, $x)
          (G_ADD i32:$d, $x, $y) | (G_ZEXT i64:$a, $x), (G_ZEXT $b, $y), (G_ADD $s, $a, $b), (G_TRUNC $d, $s)
          (G_ZEXT $t, $x), (G_TRUNC $d, $t) | (GIReplaceReg $d, $x)
          (G_BITCAST f32:$t, $x), (G_ADD i32:$d, $t, 0) | (COPY $d, $t)
          (G_SHL i64:$d, $x, (i32 0)) | (COPY $d, $x)
          """)
  void aSoundRuleDrawsNothing(String match, String apply) {
    assertThat(Toy.tester().diagnostics(Toy.td(rule("r", match, apply)))).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          (G_MUL $d, $x, 2) | (G_MUL $d, $y, 2) | true
          (G_MUL $d, $x, $y) | (G_MUL $d, $x, 2) | true
          (G_MUL $d, $x, $y) | (G_FNEG $t, $x), (G_MUL $d, $t, $t), [{ return f(); }] | true
          (wip_match_opcode G_ADD, G_MUL):$d | (G_MUL $d, $x, 2) | true
          (G_MUL i32:$d, $x, 2) | (G_MUL $d, i32:$x, 2) | true
          (G_FMA $d, $x, $y, $y) | (G_FMA $d, $x, $x, $x) | true
          (G_MUL $d, $x, 2, (MIFlags NoSWrap)) | (G_MUL $d, $x, 2, (MIFlags NoUWrap, NoSWrap)) | true
          (G_MUL $d, $x, 2), [{ return f(${x}); }] | (G_MUL $d, $y, 2), [{ return f(${y}); }] | true
          (G_MUL $d, $x, 2) | (G_MUL $d, $x, $y) | false
          (G_MUL $d, $x, 2) | (G_MUL $d, 2, $x) | false
          (G_MUL $d, $x, $x) | (G_MUL $d, $x, $y) | false
          (G_MUL i32:$d, $x, 2) | (G_MUL $d, $x, 2) | false
          (G_MUL $d, $x, 2, (MIFlags NoSWrap)) | (G_MUL $d, $x, 2) | false
          (G_MUL $d, $x, $y), [{ return f(${x}); }] | (G_MUL $d, $x, $y), [{ return f(${y}); }] | false
          (G_MUL $d, $x, $y) | (wip_match_opcode G_MUL, G_ADD):$d | false
          (int_toy_a $d, $x) | (int_toy_b $d, $x) | false
          """)
  void aRuleIsShadowedIfAnEarlierOneMatchesAllThatItDoes(
      String earlier, String later, boolean shadowed) {
    List<Diagnostic> diagnostics =
        Toy.tester()
            .diagnostics(
                Language.JAVA,
                Toy.td(rule("a", earlier, "[{ a(); }]") + rule("b", later, "[{ b(); }]")));
    assertThat(places(diagnostics)).isEqualTo(shadowed ? List.of("shadowed-rule 2") : List.of());
  }

  @Test
  void aConstantOfNoKnownTypeIsRefusedInJava() {
    String td = Toy.td(rule("r", "(G_MUL $d, $x, 2)", "(G_SHL $d, $x, 1)"));
    assertThat(places(Toy.tester().diagnostics(td))).containsExactly("ill-typed-replacement 1");
    assertThat(places(Toy.tester().diagnostics(Language.JAVA, td))).contains("missing-type 1");
  }

  @Test
  void aReplacementThatNeedsEqualTypesShadowsOnlyWhereTheyMustBe() {
    assertThat(
            places(
                Toy.tester()
                    .diagnostics(
                        Toy.td(
                            rule("a", "(G_ZEXT $t, $x), (G_TRUNC $d, $t)", "(GIReplaceReg $d, $x)")
                                + rule("b", "(G_ZEXT $t, $x), (G_TRUNC $d, $t)", "[{ b(); }]")
                                + rule("c", "(G_ADD $d, $x, 0)", "(GIReplaceReg $d, $x)")
                                + rule("e", "(G_ADD $d, $x, 0)", "[{ e(); }]")))))
        .containsExactly("shadowed-rule 4");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          HasDot | IsGen2 | shadowed-rule 6
          IsSmall | NoDot, IsSmall | shadowed-rule 6
          IsGen2 | HasDot |
          IsSmall | HasDot |
          HasDot, NoDot | HasDot | never-holds 5
          IsSmall | IsGen2, NoDot | never-holds 6
          """)
  void predicatesAreComparedByWhatTheyMean(String earlier, String later, String fault) {
    String td =
        Toy.td(
            Toy.PREDICATES
                + rule("a", "(G_FNEG $d, $x)", "[{ a(); }]")
                    .replace(">;", ">, Requires<[" + earlier + "]>;")
                + rule("b", "(G_FNEG $d, $x)", "[{ b(); }]")
                    .replace(">;", ">, Requires<[" + later + "]>;"));
    assertThat(places(Toy.tester().diagnostics(td)))
        .isEqualTo(fault == null ? List.of() : List.of(fault));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          (G_FCONSTANT $c, 0), (G_FADD $d, $x, $c) | (COPY $d, $x)
          (G_FSUB $d, $x, $x) | (G_FCONSTANT $d, 0)
          """)
  void theTableHasNoNumberForWhatIsNotAnInteger(String match, String apply) {
    String td = Toy.td(rule("r", match, apply));
    assertThat(places(Toy.tester().diagnostics(td))).containsExactly("operand-kind 1");
    assertThat(Toy.tester().diagnostics(Language.JAVA, td)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          (G_MUL $d, $x, 2) | (wip_match_opcode G_MUL):$d | outranked-rule 1
          (G_BUILD_VECTOR $d, $x, $y) | (G_BUILD_VECTOR $d, GIVariadic<>:$rest), [{ return f(); }] |
          (G_MUL $d, $x, 2) | (wip_match_opcode G_MUL):$d, [{ return f(); }] |
          (G_MUL $d, $x, 2) | (wip_match_opcode G_ADD):$d |
          (G_MUL $d, $x, 2), [{ return f(); }] | (G_MUL $d, $x, 2) |
          """)
  void aRuleThatTheTableNeverReachesIsReportedOnlyForIt(
      String earlier, String later, String fault) {
    String td = Toy.td(rule("a", earlier, "[{ a(); }]") + rule("b", later, "[{ b(); }]"));
    assertThat(places(Toy.tester().diagnostics(td)))
        .isEqualTo(fault == null ? List.of() : List.of(fault));
    assertThat(Toy.tester().diagnostics(Language.JAVA, td)).isEmpty();
  }

  @Test
  void thePredicateOfAComparisonIsNeitherAValueNorAnIntegerOfTheTable() {
    String builds = Toy.td(rule("r", "(G_FNEG $d, $x)", "(G_ICMP $d, (i32 1), $x, $x)"));
    String matches = Toy.td(rule("r", "(G_ICMP $d, 32, $x, $x)", "(COPY $d, (i1 1))"));
    assertThat(places(Toy.tester().diagnostics(Language.JAVA, builds)))
        .containsExactly("operand-kind 1");
    assertThat(places(Toy.tester().diagnostics(matches))).containsExactly("operand-kind 1");
    assertThat(Toy.tester().diagnostics(Language.JAVA, matches)).isEmpty();
  }

  @Test
  void aRuleCannotBuildWhatItsOwnPredicatesRuleOut() {
    String td =
        Toy.td(
            Toy.PREDICATES
                + Toy.DOT
                + rule("r", "(G_FNEG $d, $x)", "(DOT $d, $x)")
                    .replace(">;", ">, Requires<[NoDot]>;"));
    assertThat(places(Toy.tester().diagnostics(td))).containsExactly("never-holds 6");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          (G_BUILD_VECTOR i32:$d, $x, $y) | [{ act(); }] | needs a vector.*never-matches
          (G_BUILD_VECTOR $d, v2i32:$x, $y) | [{ act(); }] | needs a vector.*never-matches
          (G_BUILD_VECTOR $d, $x, $y), (G_BUILD_VECTOR $y, $a, $b) | [{ act(); }] | needs a vector.*never-matches
          """)
  void vectorsStandWhereTheirOpcodesHaveThem(String match, String apply, String words) {
    assertThat(Toy.tester().diagnostics(Toy.td(rule("r", match, apply))).get(0).render())
        .containsMatch(words);
  }

  @Test
  void aRuleOrGroupListedTwiceCountsOnce() {
    String td =
        Toy.HEADER
            + rule("r", "(G_ADD $d, $x, 0)", "(COPY $d, $x)")
            + "def g : GICombineGroup<[r]>;\ndef C : GICombiner<\"CImpl\", [g, r, g]>;";
    assertThat(places(Toy.tester().diagnostics(td)))
        .containsExactly("listed-twice 1", "listed-twice 2");
    assertThat(Toy.tester().text(td)).doesNotContain("Rule #1");
  }

  @Test
  void aFaultyFragmentIsReportedWithTheRuleThatNeedsIt() {
    List<Diagnostic> diagnostics =
        Toy.tester()
            .diagnostics(
                Toy.td(
                    "def f : GICombinePatFrag<(outs root:$d), (ins), []>;\n"
                        + rule("r", "(f $d)", "[{ f(); }]")));
    assertThat(places(diagnostics)).containsExactly("malformed-fragment 1");
    assertThat(diagnostics.get(0).notes().get(0).location().line()).isEqualTo(FIRST_LINE + 1);
  }

  @Test
  void tooManyAlternativesAreRefusedBeforeTheyAreSpeltOut() {
    String fragment =
        "def f : GICombinePatFrag<(outs), (ins), [(pattern \"return a();\"), (pattern \"return b();\")]>;\n";
    String rule =
        "def r : Rule<(match (G_FNEG $d, $x)"
            + ", (f)".repeat(100)
            + "), (apply (COPY $d, $x))> { let MaxPermutations = 0; }";
    assertThat(places(Toy.tester().diagnostics(Toy.td(fragment + rule))))
        .containsExactly("combiner-limit 2");
  }

  @Test
  void anInstructionWithoutTypedOperandsIsReportedWhereItIsDefined() {
    String instruction =
        "def BAD : Instruction { let OutOperandList = (outs $d); let InOperandList = (ins); }\n";
    assertThat(
            places(
                Toy.tester()
                    .diagnostics(Toy.td(instruction + rule("r", "(BAD $d)", "[{ f(); }]")))))
        .containsExactly("malformed-instruction 1");
  }

  @Test
  void theCombinerMustBeNamedAndExist() {
    String td = Toy.HEADER + "def Early : GICombiner<\"EarlyImpl\", []>;";
    assertThat(BackendTester.of(new CombinerBackend()).diagnostics(td).get(0).message())
        .endsWith("the input defines Early");
    assertThat(Toy.tester().option("combiners", "Erly").diagnostics(td).get(0).message())
        .endsWith("did you mean 'Early'?");
  }

  private static String rule(String name, String match, String apply) {
    return "def " + name + " : Rule<(match " + match + "), (apply " + apply + ")>;\n";
  }

  /** Each tag, with its line among the test's own. */
  private static List<String> places(List<Diagnostic> diagnostics) {
    return diagnostics.stream()
        .map(each -> each.tag() + " " + (each.location().line() - FIRST_LINE + 1))
        .toList();
  }
}
