package dev.jtablegen.eval;

import static com.google.common.truth.Truth.assertThat;

import dev.jtablegen.diagnostics.Diagnostic;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What TableGen has gained since LLVM 21. */
class NewerLanguageTest {
  private static final String PRELUDE =
      "def op; def other; class L { list<int> F = [2]; } class S { string F = \"b\"; }"
          + " class D { dag F = (op:$o 2); }\n";

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '`',
      textBlock =
          """
      let append F = [3] in let append F = [4], prepend F = [1] in def X : L { let prepend F = [0]; } => [0, 1, 2, 3, 4]
      def X : S { let append F = [{c}]; let prepend F = "a"; } => [{abc}]
      def X : D { let prepend F = (op 1:$a); } => (op:$o 1:$a, 2)
      def X { list<int> F; let append F = [1]; let append F = []; } => [1]
      def X : L { let append F = [3]; let F = [9]; } => [9]
      class C<list<int> a, int b> { list<int> F = a; let append F = [b]; } def X : C<[1], 2>; => [1, 2]
      multiclass M<int n> { let append F = [n] in def "" : L; } let append F = [4] in defm X : M<3>; => [2, 3, 4]
      def X : L { int N = 1; let append F = [N]; let N = 7; } => [2, 7]
      def X { list<bits<2>> F = [1]; let append F = [2]; } => [{ 0, 1 }, { 1, 0 }]
      class C { string append = "a"; string prepend; } let prepend = "c" in def X : C { let append append = "b"; string F = append # prepend; } => "abc"
      class C { bits<4> F = 0; } let F{3...2} = 2, F<0> = 1 in def X : C; => { 1, 0, 0, 1 }
      def X { list<string> F = !sort(s, ["b", "a", "B", ""], s); } => ["", "B", "a", "b"]
      class C<list<int> l, int by> { list<int> F = !sort(n, l, !mul(n, by)); } def X : C<[1, 3, 2], -1>; => [3, 2, 1]
      def X { list<int> F = !sort(n, []<int>, n); } => []
      class C<int n> { string F = !switch(n, 1: "a", 2: "b", 2: "c", "d"); } def X : C<2>; => "b"
      def X { int F = !switch(other, op: !div(1, 0), 5); } => 5
      def X { int F = !switch("k", 4); } => 4
      def X { int F = !switch("k", "k": ?, 4); } => ?
      class C<dag d, string s> { string F = !getdagopname(!setdagopname(d, s)); } def X : C<(op:$a), "b">; => "b"
      def X { string F = !getdagopname((op)); } => ?
      def X { dag F = !setdagopname((op:$a 1), ?); } => (op 1)
      def X { dag F = !con((op 1), (op:$a 2), (op:$b 3)); } => (op:$a 1, 2, 3)
      """)
  void hasItsValue(String td, String expected) {
    assertThat(Evaluated.cleanly(PRELUDE + td).get("X.F")).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '`',
      textBlock =
          """
      def X { int F; let append F = 1; } => bad-type
      def X { bits<2> F; let append F{0} = 1; } => bad-type
      def X : L { let append F = "a"; } => type-mismatch
      def X : L { let append F = ?; } => unset-value
      let append F = nothing in def X : L; => unknown-name
      def X : D { let append F = (other); } => dag-operators-differ
      def X : L { let add F = [1]; } => syntax
      defvar v = !sort(d, [op], d); => type-mismatch
      def U : L { let F = ?; } def X { list<L> F = !sort(u, [U], !size(u.F)); } => unset-field
      defvar v = !sort(n, [1, 0], !div(1, n)); => arithmetic
      defvar v = !switch(1, 1: 2); => syntax
      defvar v = !switch(1, "a": 2, 3); => type-mismatch
      defvar v = !switch(1, 1: "a", 3); => type-mismatch
      defvar v = !switch(1, 1: ?, ?); => unset-value
      """)
  void isRefused(String td, String tag) {
    assertThat(Evaluated.of(PRELUDE + td).errors().stream().map(Diagnostic::tag).toList())
        .containsExactly(tag);
  }

  @Test
  void sortingIsStable() {
    Random random = new Random(1);
    for (int size = 1; size < 60; size += 7) {
      List<Integer> numbers = new ArrayList<>(random.ints(size, -50, 50).boxed().toList());
      String td = "def X { list<int> F = !sort(n, " + numbers + ", !div(n, 10)); }";
      numbers.sort(Comparator.comparing(n -> n / 10));
      assertThat(Evaluated.cleanly(td).get("X.F")).isEqualTo(numbers.toString());
    }
  }
}
