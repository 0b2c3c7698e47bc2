package dev.jtablegen.eval;

import static com.google.common.truth.Truth.assertThat;

import dev.jtablegen.diagnostics.Diagnostic;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LimitsTest {
  private static final Limits SMALL = new Limits(20, 100, 1000, 64, 200);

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
      """)
  void aLimitNamesTheFlagThatRaisesIt(String td, String flag) {
    Diagnostic error = Evaluated.of(td, SMALL).onlyError();
    assertThat(error.message()).endsWith("-max-" + flag);
    assertThat(error.location().line()).isEqualTo(1);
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
