package dev.jtablegen.machine.registers;

import static com.google.common.truth.Truth.assertThat;

import dev.jtablegen.backend.GeneratedJava;
import dev.jtablegen.backend.Language;
import dev.jtablegen.diagnostics.Diagnostic;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class RegisterChecksTest {
  private static final String HEADER =
      """
      include "llvm/Target/Target.td"
      def Chip : Target; def Wide : HwMode<"", []>;
      foreach i = 0...2 in def sub#i : SubRegIndex<32, !mul(i, 32)>;
      foreach i = 0...7 in def V#i : Register<"v"#i>;
      class Class<ValueType type, dag members> : RegisterClass<"", [type], 32, members>;
      class Pairs<dag a, dag b, list<string> names = []> : RegisterTuples<[sub0, sub1], [a, b], names>;
      class Made<list<Register> r, list<SubRegIndex> i> : RegisterWithSubRegs<"", r> { let SubRegIndices = i; }
      def V : Class<i32, (sequence "V%u", 0, 7)>;
      """;
  private static final int LINE = 9;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          tuple-empty | set for 'sub1' | def T : Pairs<(add V), (shl V, 8)>;
          tuple-name-missing | 'V1_V2' has none | def T : Pairs<(add V), (shl V, 1), ["a"]>;
          tuple-name-surplus | 2 names for only 1 | def T : Pairs<(add V0), (add V1), ["a", "b"]>;
          tuple-too-narrow | two sets | def T : RegisterTuples<[sub0], [(add V)]>;
          tuple-redefined | 'V0_V1' | def T : Pairs<(add V), (shl V, 1)>; def U : Pairs<(add V0), (add V1)>;
          tuple-redefined | 'V0_V1' | def V0_V1 : Register<"">; def T : Pairs<(add V0), (add V1)>;
          same-parts | 'V0_V1' | def T : Pairs<(add V0, V1), (add V1, V0)>;
          same-parts | 'D' | let CoveredBySubRegs = 1 in def D : Made<[V0, V1], [sub0, sub1]>; def T : Pairs<(add V0), (add V1)>;
          subreg-count | 1 sub-register indices for 2 | def T : RegisterTuples<[sub0], [(add V), (add V)]>;
          subreg-count | 2 sub-register indices for 1 | def D : Made<[V0], [sub0, sub1]>;
          subreg-index-repeated | 'sub0' twice | def T : RegisterTuples<[sub0, sub0], [(add V), (shl V, 1)]>;
          subreg-index-repeated | 'sub1' twice | def D : Made<[V0, V1], [sub1, sub1]>;
          subreg-repeated | 'V0' twice | def T : Pairs<(add V), (rotl V, 8)>;
          subreg-repeated | 'V1' twice | def D : Made<[V1], [sub2]>; def T : Pairs<(add D), (add V1)>;
          subreg-cycle | 'D' is a part | def D : Made<[], [sub0]> { let SubRegs = [D]; }
          subreg-outside-parent | bit 95 | def D : Made<[V0, V1], [sub0, sub2]>; def C : Class<i64, (add D)>;
          subreg-outside-parent | 'far' | def far : SubRegIndex<32, 99> { let ComposedOf = [sub1, sub0]; } def D : Made<[V1], [sub0]>; def Q : Made<[V0, D], [sub0, sub1]>; def C : Class<i64, (add Q)>;
          subreg-outside-parent | 'sub1' | def T : Pairs<(add V0), (add V1)>; def C : Class<i32, (add T)>;
          subreg-outside-parent | 'D' has 32 bits | def D : Made<[V0], [sub1]>; def Q : Made<[D], [sub2]>;
          subreg-outside-parent | mode 'Wide' | def D : Made<[V0], [sub1]>; def C : Class<i32, (add D)> { let RegInfos = RegInfoByHwMode<[DefaultMode, Wide], [RegInfo<64, 64, 32>, RegInfo<32, 32, 32>]>; }
          type-wider-than-class | 'i64' needs 64 | def C : RegisterClass<"", [i32, i64], 32, (add V)>;
          type-wider-than-class | mode 'Wide' | def C : Class<ValueTypeByHwMode<[DefaultMode, Wide], [i32, i64]>, (add V)>;
          type-wider-than-class | 16 bits | def C : Class<i32, (add V)> { let RegInfos = RegInfoByHwMode<[DefaultMode], [RegInfo<32, 16, 32>]>; }
          too-many-lanes | 'z61' | foreach i = 0...61 in def z#i : SubRegIndex<1, i>;
          not-a-register | 'sub0' | def C : Class<i32, (add V1, sub0)>;
          not-a-register | 'i32' | def T : Pairs<(add i32), (add V1)>;
          not-a-register | 'Wide' | def S : CalleeSavedRegs<(add Wide)>;
          class-without-type | 'C' | def C : RegisterClass<"", [], 32, (add V)>;
          order-outside-class | 'V1' | def C : Class<i32, (add V0)> { let AltOrders = [(add V1)]; }
          register-field-range | from 0 to 31 | def C : Class<i32, (add V)> { let AllocationPriority = 32; }
          register-field-range | CostPerUse | def R : Register<""> { let CostPerUse = [256]; }
          register-field-range | 65536 | def far : SubRegIndex<32, 65536>;
          mode-list | each mode once | def T : ValueTypeByHwMode<[Wide, Wide], [i8, i16]>; def C : Class<T, (add V)>;
          index-parts | two indices | def x : SubRegIndex<32> { let ComposedOf = [sub0]; }
          composition-redefined | 'x' already | def x : ComposedSubRegIndex<sub1, sub0>; def y : ComposedSubRegIndex<sub1, sub0>;
          several-targets | 'Other' | def Other : Target;
          """)
  void reportsInEitherLanguage(String tag, String words, String line) {
    for (Language language : Language.values()) {
      assertOnly(Fixtures.INFO.diagnostics(language, HEADER + line), tag, words);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          not-cpp-name | 'a; b' | def "a; b" : Register<"">;
          not-cpp-name | 'new' | def new : Register<"">;
          not-cpp-name | '{}' | def R : Register<""> { let Namespace = "{}"; }
          class-without-units | 'D' | def G : Register<""> { let isArtificial = 1; } def D : Made<[G], [sub0]>; def C : Class<i32, (add D)>;
          weights-diverge | 'R' | def R : Register<"">; def T : Pairs<(add R), (add V0)>; def C : Class<i64, (add R, T)>;
          """)
  void reportsWhatOnlyCppCannotHold(String tag, String words, String line) {
    assertOnly(Fixtures.INFO.diagnostics(HEADER + line), tag, words);
    assertThat(Fixtures.INFO.diagnostics(Language.JAVA, HEADER + line)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          bank-empty | 'B' | def B : RegisterBank<"b", []>;
          bank-named-as-class | 'v' | def B : RegisterBank<"v", [V]>;
          class-without-registers | 'C' | def C : Class<i32, (add)>; def B : RegisterBank<"b", [C]>;
          """)
  void checksBanks(String tag, String words, String line) {
    assertOnly(Fixtures.BANKS.diagnostics(HEADER + line), tag, words);
  }

  @Test
  void javaDoesNotComposeIndicesThatHaveTwoAnswers(@TempDir Path folder) {
    String td =
        HEADER
            + """
            def outer : SubRegIndex<96>; def last : SubRegIndex<32, 96>;
            def low : SubRegIndex<64> { let CoveringSubRegIndices = [sub0, sub1]; }
            let CoveredBySubRegs = 1 in {
              def D0 : Made<[V0, V1], [sub0, sub1]>; def T0 : Made<[V0, V1, V2], [sub0, sub1, sub2]>;
              def D1 : Made<[V3, V4], [sub0, sub1]>; def T1 : Made<[V3, V4, V5], [sub0, sub1, sub2]>;
              def Q0 : Made<[T0, V6], [outer, last]>; def Q1 : Made<[V7, T1], [sub0, outer]>;
            }
            """;
    assertThat(Fixtures.INFO.diagnostics(td).stream().map(Diagnostic::tag).toList())
        .containsExactly("composition-ambiguous");
    GeneratedJava java = GeneratedJava.compile(folder, Fixtures.INFO.java("chip", td));
    Object outer = java.constant("chip.ChipSubReg", "outer");
    Object inner = java.constant("chip.ChipSubReg", "low");
    assertThat(java.call("chip.ChipRegisters", "compose", outer, inner)).isEqualTo(0);
  }

  @Test
  void javaDoesNotComposeAnIndexThatOnlySomeRegistersInherit(@TempDir Path folder) {
    String td =
        HEADER
            + """
            def D0 : Made<[V0], [sub0]>; def Q0 : Made<[D0], [sub1]>;
            def D1 : Made<[V1], [sub0]>; def Q1 : Made<[V2, D1], [sub0, sub1]>;
            """;
    GeneratedJava java = GeneratedJava.compile(folder, Fixtures.INFO.java("chip", td));
    Object outer = java.constant("chip.ChipSubReg", "sub1");
    Object inner = java.constant("chip.ChipSubReg", "sub0");
    assertThat(java.call("chip.ChipRegisters", "compose", outer, inner)).isEqualTo(0);
  }

  @Test
  void acceptsSixtyFourLanesAndSetsOfUnequalLength() {
    String td =
        HEADER
            + "foreach i = 0...60 in def z#i : SubRegIndex<1, i>; def T : Pairs<(add V), (shl V, 1)>;";

    assertThat(Fixtures.INFO.diagnostics(td)).isEmpty();
    assertThat(Fixtures.INFO.text(td)).contains("  V6_V7 = 15,\n  NUM_TARGET_REGS // 16\n");
  }

  @Test
  void refusesTuplesOfTuplesPastSixtyFourParts() {
    StringBuilder td = new StringBuilder(HEADER).append("def T0 : Pairs<(add V), (shl V, 1)>;");
    for (int level = 1; level < 40; level++) {
      td.append("def T%d : Pairs<(add T%d), (rotl T%2$d, 1)>;".formatted(level, level - 1));
    }

    assertOnly(Fixtures.INFO.diagnostics(td.toString()), "too-many-lanes", "'T6'");
  }

  @Test
  void refusesTooManyRegisters() {
    String td =
        HEADER
            + "foreach i = 0...999 in def R#i : Register<\"\">; def R : Class<i32, (sequence \"R%u\", 0, 999)>;"
            + "foreach i = 1...99 in def T#i : Pairs<(add R), (rotl R, i)>;";

    assertOnly(Fixtures.INFO.diagnostics(td), "register-limit", "65535 registers");
  }

  @Test
  void reportsIndependentFaultsTogether() {
    String td =
        HEADER
            + "def A : Class<i32, (add sub0)>; def B : Class<i32, (shl V)>; def C : Class<i32, (add A)>;";

    assertThat(Fixtures.INFO.diagnostics(td).stream().map(Diagnostic::tag).toList())
        .containsExactly("not-a-register", "set-arguments");
  }

  @Test
  void inferredNamesAreUnique() {
    String td =
        HEADER
            + """
            def A : Class<i32, (add V0, V1)>;
            def B : Class<i32, (add V1, V2)>;
            def A_and_B : Class<i32, (add V7)>;
            def sub0_sub1 : SubRegIndex<8>;
            def P : Pairs<(add V0), (add V1)>;
            def T : RegisterTuples<[sub0, sub1, sub2], [(add V0), (add V1), (add V2)]>;
            """;

    String cpp = Fixtures.INFO.text(td);

    assertThat(cpp).contains("const MCPhysReg A_and_B[] = {\n    V7, \n");
    assertThat(cpp).contains("const MCPhysReg A_and_B_2[] = {\n    V1, \n");
    assertThat(cpp).contains("{ 0, 64 },\t// sub0_sub1_2\n");
  }

  private static void assertOnly(List<Diagnostic> reported, String tag, String words) {
    assertThat(reported.stream().map(Diagnostic::tag).toList()).containsExactly(tag);
    assertThat(reported.get(0).message()).contains(words);
    assertThat(reported.get(0).location().line()).isEqualTo(LINE);
  }
}
