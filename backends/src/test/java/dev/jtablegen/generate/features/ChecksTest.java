package dev.jtablegen.generate.features;

import static com.google.common.truth.Truth.assertThat;

import dev.jtablegen.backend.BackendTester;
import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Severity;
import dev.jtablegen.generate.checks.CheckPredicatesBackend;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class ChecksTest {
  private static List<Diagnostic> check(String td) {
    return BackendTester.of(new CheckPredicatesBackend()).diagnostics(Samples.TARGET + td);
  }

  /** The one finding, whose places are these lines, counted from 2. */
  private static Diagnostic only(String tag, String td, Integer... lines) {
    List<Diagnostic> found = check(td);
    assertThat(found.stream().map(Diagnostic::tag).toList()).containsExactly(tag);
    List<Integer> shown = new ArrayList<>(List.of(found.get(0).location().line()));
    found.get(0).notes().forEach(note -> shown.add(note.location().line()));
    assertThat(shown).containsExactlyElementsIn(lines).inOrder();
    return found.get(0);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "let Predicates = [HasDot] in let Predicates = [HasWide] in def A : Op;",
        "let Predicates = [HasDot] in def A : Op { let Predicates = []; }",
        "let Predicates = [HasDot] in def A : Op, Requires<[IsGen2]>;",
        "class C : Op { let Predicates = [HasWide]; } def A : C { let Predicates = [HasDot]; }",
        "class C : Op, Requires<[IsGen1]>; let Predicates = [HasDot] in def A : C;",
        "class C : Op { Predicate P = HasWide; let Predicates = [P]; } let P = HasDot in def A : C;",
        "def Off : Predicate<\"false\">; def A : Op, Requires<[Off]>; def : ProcessorModel<\"w\", NoSchedModel, []>;",
        "def P : Predicate<\"true\">, AssemblerPredicate<(all_of Dot)>;",
        "def P : Predicate<\"Subtarget->hasDot() && isFast()\">, AssemblerPredicate<(all_of Dot)>;",
        "def P : Predicate<\"Subtarget->hasDot() && Subtarget->isGen2()\">, AssemblerPredicate<(all_of Dot)>;",
        "def P : Predicate<\"a && !a == b\">;",
        "def P : Predicate<\"a && !a ? b : c\">;",
        "def P : Predicate<\"f(a && !a) && g(\\\"&& !a\\\") && a\">;",
        "def P : Predicate<\"(a && !a\">;",
        "def P : Predicate<\"a()\">, AssemblerPredicate<(all_of Dot)>; def Q : Predicate<\"!a()\">, AssemblerPredicate<(all_of Wide)>; def : ProcessorModel<\"generic\", NoSchedModel, []>;",
        "def L1 : SubtargetFeature<\"l1\", \"Level\", \"1\", \"\">; def P : Predicate<\"Subtarget->hasLevel()\">, AssemblerPredicate<(all_of Dot)>;",
        "def A : SubtargetFeature<\"\", \"A\", \"true\", \"\">; def B : SubtargetFeature<\"\", \"B\", \"true\", \"\">;",
        "def All : SubtargetFeature<\"all\", \"IsAll\", \"true\", \"\">; def P : Predicate<\"Subtarget->hasWide()\">, AssemblerPredicate<(any_of All, Wide)>; def Q : Predicate<\"Subtarget->hasDot()\">, AssemblerPredicate<(any_of All, Dot)>;",
      })
  void saysNothingOfWhatIsMeantOrCannotBeProved(String td) {
    assertThat(check(td)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Predicate<\"x()\">, AssemblerPredicate<(all_of Dot, (not Gen2))>",
        "Predicate<\"Subtarget->hasDot() && !Subtarget -> isGen2 ()\">",
        "Predicate<\"(a || b) && !b && /* nor */ !(a)\">",
        "Predicate<\"MF.get<Info>()->x() && !MF.get<Info>()->x()\">",
      })
  void predicateThatNeverHoldsIsReportedOnceAndNotAtItsUsers(String parents) {
    only(
        "never-holds",
        "def A : Op;\ndef P : " + parents + "; def B : Op, Requires<[P, HasWide]>;",
        parents.contains("Dot") ? new Integer[] {3, 1} : new Integer[] {3});
  }

  @Test
  void oneContradictoryLetIsOneWarningThatNamesItsCulprits() {
    Diagnostic found =
        only(
            "never-holds",
            "let Predicates = [HasWide, HasDot, IsGen1] in\nforeach i = 1...9 in def A#i : Op;",
            2,
            3,
            1);
    assertThat(found.severity()).isEqualTo(Severity.WARNING);
    assertThat(found.message())
        .startsWith(
            "the predicates 'HasDot' and 'IsGen1' of 'A1', 'A2', 'A3', 'A4', 'A5' and 4 more can never hold");
  }

  @Test
  void anotherPredicateTiesTheSameCondition() {
    only(
        "never-holds",
        """
        def Late : Predicate<"gen() >= 2">, AssemblerPredicate<(all_of Gen2)>;
        def Early : Predicate<"!(gen()>=2)">;
        def A : Op, Requires<[Early, IsGen2]>;
        """,
        4);
  }

  @Test
  void instructionOnNoProcessor() {
    Diagnostic found =
        only(
            "on-no-processor",
            """
        def : ProcessorModel<"a", NoSchedModel, [Dot]>; def : ProcessorModel<"b", NoSchedModel, [Wide]>;
        def A : Op, Requires<[HasDot, Small, HasWide]>;
        def B : Op, Requires<[HasDot, HasWide]>; def C : Op, Requires<[HasDot, Small]>;
        """,
            3);
    assertThat(found.message())
        .isEqualTo("no processor has 'A' and 'B', since none satisfies 'HasDot' and 'HasWide'");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "class C : Op;\nlet Predicates = [IsGen2] in\ndef A : C, Requires<[HasDot]>;",
        "class C : Op;\ndef A : Op, Requires<[HasDot]> { let Predicates = []; }\n",
        "multiclass M { def _a : Op { let Predicates = [HasDot]; } }\nlet Predicates = [IsGen2] in defm A : M;",
        "multiclass M { let Predicates = [HasDot] in def _a : Op; }\ndefm A : M, Requires<[IsGen2]>;",
        "multiclass M<Predicate p> { foreach i = [1] in let Predicates = [p] in def _#i : Op; }\nmulticlass N { let Predicates = [Small] in defm _n : M<HasDot>; } defm A : N;",
        "class C : Op { let Predicates = [HasDot]; }\nlet Predicates = [IsGen2] in def A : C;",
        "def P : Op, Requires<[HasDot]>; class C<Op p> : Op { let Predicates = p.Predicates; }\ndef A : C<P>, Requires<[IsGen2]>;",
        "def A : Requires<[HasDot]>,\nOp;",
        "class C : Op { Predicate P = Small; let Predicates = [P]; } multiclass M { let P = HasDot in def _a : C; }\nlet P = IsGen2 in defm A : M;",
      })
  void lostPredicateIsReportedWhereItIsOverridden(String td) {
    List<Diagnostic> found = check(td);
    assertThat(found).hasSize(1);
    assertThat(found.get(0).message()).endsWith("loses 'HasDot'");
    assertThat(found.get(0).location().line()).isEqualTo(3);
  }

  @Test
  void aFeatureThatImpliesALevelKeepsThePredicateOfThatLevel() {
    String td =
        """
        def L2 : SubtargetFeature<"l2", "Level", "L2", "">;
        def Fast : SubtargetFeature<"fast", "HasFast", "true", "", [L2]>;
        def HasL2 : Predicate<"Subtarget->hasL2()">;
        def HasFast : Predicate<"Subtarget->hasFast()">;
        let Predicates = [HasFast] in def A : Op, Requires<[HasL2]>;
        let Predicates = [HasDot] in def B : Op, Requires<[HasL2]>;
        """;
    assertThat(only("lost-predicate", td, 7, 7).message()).endsWith("'B' loses 'HasL2'");
  }

  @Test
  void computedListShowsTheFieldThatHasNoEffect() {
    Diagnostic found =
        only(
            "lost-predicate",
            """
        class C : Op { Predicate SubtargetPredicate = IsGen2; let Predicates = [SubtargetPredicate]; }
        let Predicates = [IsGen2] in {
          let SubtargetPredicate = HasDot in {
            def A : C; def B : C; } }
        """,
            3,
            4,
            5);
    assertThat(found.notes().get(0).message())
        .isEqualTo("this 'SubtargetPredicate' has no effect: it asks for 'HasDot' on 'A' and 'B'");
  }

  @Test
  void disagreementComesWithAnExample() {
    assertThat(
            only(
                    "conditions-disagree",
                    "def P : Predicate<\"Subtarget->hasDot() && Subtarget->hasWide()\">, AssemblerPredicate<(any_of Dot, Wide)>;",
                    2)
                .message())
        .containsMatch("with just \\+(dot|wide-2.0), only the assembler predicate holds");
    assertThat(
            only(
                    "conditions-disagree",
                    "def P : Predicate<\"Subtarget->hasWide()\">, AssemblerPredicate<(all_of Dot)>; def : ProcessorModel<\"w\", NoSchedModel, [Wide]>;",
                    2)
                .message())
        .endsWith("on \"w\", only the condition holds");
    only(
        "conditions-disagree",
        """
        def P : Predicate<"fast()">, AssemblerPredicate<(all_of Dot)>;
        def Q : Predicate<"!fast()">, AssemblerPredicate<(all_of Dot)>;
        """,
        3,
        2);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "(and Dot)",
        "(all_of)",
        "(not Dot, Wide)",
        "(any_of Dot, (all_of HasDot))",
        "(all_of \"dot\")",
        "(all_of ?)",
        "(Dot)",
        "?"
      })
  void malformedAssemblerPredicate(String dag) {
    assertThat(
            only(
                    "bad-assembler-predicate",
                    "def P : Predicate<\"x\">, AssemblerPredicate<" + dag + ">;",
                    2)
                .severity())
        .isEqualTo(Severity.ERROR);
  }

  private static final String ENCODINGS =
      """
      class Split<Predicate main, list<Predicate> others> : Op { Predicate Main = main; list<Predicate> Others = others; let Predicates = [Main] # Others; }
      let isPseudo = true in def P : Split<HasDot, [Small]>;
      """;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "class E<Split p> : Split<HasWide, p.Others>; def A : E<P>;",
        "class E<Split p> : Split<HasWide, []> { let Others = p.Others; } def A : E<P>; def B : E<P>;",
        "multiclass M { def _e : Split<HasWide, !cast<Split>(NAME).Others>; } defm P : M;",
        "class E<Split p> : Op { let Predicates = [HasWide] # p.Others; } def A : E<P>;",
      })
  void anEncodingThatCopiesOnlySomePredicatesIsReportedWhereItCopies(String td) {
    assertThat(only("uncopied-predicate", ENCODINGS + td, 4, 3).message()).endsWith("'HasDot'");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "class E<Split p> : Split<p.Main, p.Others>; def A : E<P>;",
        "class E<Split p> : Split<p.Main, []>; def A : E<P>;",
        "class E<Split p> : Split<IsGen1, p.Others>; def A : E<P>;",
        "class E<Split p> : Split<IsGen2, p.Others>; def A : E<P>; def : ProcessorModel<\"w\", NoSchedModel, [Dot]>;",
      })
  void anEncodingMayLeaveOutWhatMakesNoDifferenceOrCannotHold(String td) {
    assertThat(check(ENCODINGS + td)).isEmpty();
  }

  @Test
  void leavesAloneClassesThatOnlyShareAName() {
    String td =
        "class Processor { int Name = 1; } def A : Processor; def B : Processor; class Predicate; def P : Predicate; def C { string Predicates = \"x\"; }";
    assertThat(BackendTester.of(new CheckPredicatesBackend()).diagnostics(td)).isEmpty();
    assertThat(new FeaturesBackend().isCalledFor(BackendTester.records(td))).isFalse();
  }

  @Test
  void namesAndListsOfFeatures() {
    only(
        "duplicate-feature-name",
        "def Another : SubtargetFeature<\"dot\", \"X\", \"true\", \"\">;",
        2,
        1);
    only(
        "duplicate-processor-name",
        "foreach i = [1, 2] in def : ProcessorModel<\"w\", NoSchedModel, []>;",
        2,
        2);
    only(
        "feature-listed-twice",
        "def X : SubtargetFeature<\"x\", \"X\", \"true\", \"\", [Dot, Wide, Dot]>;",
        2);
    only("feature-listed-twice", "def : ProcessorModel<\"w\", NoSchedModel, [Dot], [Dot]>;", 2);
    only(
        "implication-cycle",
        "def X : SubtargetFeature<\"x\", \"X\", \"true\", \"\"> { let Implies = [Dot, X]; }",
        2);
    only(
        "implication-cycle",
        "def X : SubtargetFeature<\"x\", \"X\", \"true\", \"\"> { SubtargetFeature Self = X; let Implies = [SubtargetFeature<\"y\", \"Y\", \"true\", \"\", [Self]>]; }",
        2);
  }
}
