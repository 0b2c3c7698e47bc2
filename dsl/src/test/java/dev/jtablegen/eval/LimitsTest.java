package dev.jtablegen.eval;

import static com.google.common.truth.Truth.assertThat;

import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Limit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LimitsTest {
  private static final Limits SMALL =
      Limits.DEFAULT
          .with(Limit.RECURSION_DEPTH, 20)
          .with(Limit.LIST_LENGTH, 100)
          .with(Limit.STRING_LENGTH, 1000)
          .with(Limit.BIT_WIDTH, 64)
          .with(Limit.VALUE_SIZE, 5000)
          .with(Limit.RECORDS, 200)
          .with(Limit.STEPS, 10_000);

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      textBlock =
          """
      class R<int n> { int N = R<!add(n, 1)>.N; } def X : R<0>; => recursion-depth
      defvar v = !range(101); => list-length
      defvar v = !range(-9223372036854775807, 9223372036854775807); => list-length
      defvar v = !listsplat(0, 101); => list-length
      defvar v = !foldl([0], !range(64), all, i, !listconcat(all, all)); => list-length
      def op; defvar v = !foldl((op 1), !range(64), all, i, !con(all, all)); => list-length
      foreach i = 0...100 in def; => list-length
      defvar v = !foldl("a", !range(64), all, i, all # all); => string-length
      defvar v = !foldl("a", !range(64), all, i, !subst("a", "aa", all)); => string-length
      def X { bits<65> B; } => bit-width
      foreach i = 0...99 in foreach j = 0...99 in def; => records
      def op; def X { dag D = !foldl((op), !range(60), all, i, (op all, all)); } => value-size
      class C<int x> { int N = !foldl(x, !range(60), all, i, !add(all, all)); } => value-size
      defvar v = !listsplat(!range(100), 100); => value-size
      defvar r = !range(100); defvar v = !foldl(0, r, a, b, !foldl(a, r, c, d, !add(c, d))); => steps
      defvar r = !range(30); defvar v = !foreach(a, r, !foreach(b, r, !size(!range(!add(a, b, 40))))); => steps
      """)
  void aLimitNamesTheFlagThatRaisesIt(String td, String flag) {
    Diagnostic error = Evaluated.of(td, SMALL).onlyError();
    assertThat(error.message()).endsWith("-max-" + flag);
    assertThat(error.location().line()).isEqualTo(1);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "!size(!listsplat(!range(100), 100))",
        "!foldl(0, !range(100), a, b, !foldl(a, !range(100), c, d, !add(c, d)))"
      })
  void whatFollowsARunawayClassDrawsNoMoreErrors(String runaway) {
    String td =
        "class C { int A = "
            + runaway
            + "; int B = 1; } def X : C { let B = 2; } def Y { int N = X.B; }";
    assertThat(Evaluated.of(td, SMALL).onlyError().tag()).isEqualTo("size-limit");
  }

  @Test
  void lambdasNestToAnyDepthAndKeepTheirVariablesApart() {
    String sum = "0";
    for (int depth = 0; depth < 40; depth++) {
      sum = "!add(!mul(2, %s), v%d)".formatted(sum, depth);
    }
    String nested = "Box<" + sum + ">.N";
    for (int depth = 39; depth >= 0; depth--) {
      nested = "!head(!foreach(v%d, [!and(!add(seed, %1$d), 1)], %s))".formatted(depth, nested);
    }
    Evaluated evaluated =
        Evaluated.cleanly(
            "class Box<int n> { int N = n; } class C<int seed> { int N = "
                + nested
                + "; } def X : C<1>;");
    assertThat(evaluated.get("X.N")).isEqualTo(Long.toString(0xAAAAAAAAAAL));
  }

  @Test
  void theDefaultsRefuseAValueThatDoublesSixtyTimes() {
    Diagnostic error =
        Evaluated.of("def op;\ndef X { dag D = !foldl((op), !range(60), all, i, (op all, all)); }")
            .onlyError();
    assertThat(error.tag()).isEqualTo("size-limit");
    assertThat(error.location().line()).isEqualTo(2);
  }

  @Test
  void theDefaultsAllowDeepRecursionAndLongFolds() {
    Evaluated evaluated =
        Evaluated.cleanly(
            """
        class Count<int n> { int N = !if(n, !add(1, Count<!sub(n, 1)>.N), 0); }
        defvar many = !range(200000);
        def X {
          int Deep = Count<9000>.N;
          int Appended = !size(!foldl([]<int>, many, all, i, !listconcat(all, [i])));
          int First = !head(!foldl([]<int>, many, all, i, !listconcat([i], all)));
          int Text = !size(!foldl("", many, all, i, all # "ab"));
        }
        """);
    assertThat(evaluated.get("X.Deep")).isEqualTo("9000");
    assertThat(evaluated.get("X.Appended")).isEqualTo("200000");
    assertThat(evaluated.get("X.First")).isEqualTo("199999");
    assertThat(evaluated.get("X.Text")).isEqualTo("400000");
  }
}
