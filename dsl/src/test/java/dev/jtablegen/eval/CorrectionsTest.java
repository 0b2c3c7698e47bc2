package dev.jtablegen.eval;

import static com.google.common.truth.Truth.assertThat;

import dev.jtablegen.diagnostics.Diagnostic;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Descriptions that llvm-tblgen gets wrong, refuses or crashes on. */
class CorrectionsTest {
  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '`',
      textBlock =
          """
      multiclass M<int n> { foreach i = !range(n, 6) in def _ # i { int F = n; } } foreach i = [1] in defm X : M<i>; => X_5.F => 1
      class C { int Size = 4; int F = Size; } foreach Size = [8] in def X : C; => X.F => 4
      class A { int x = 5; } class C<int n, list<int> l> { list<int> F = !foreach(x, l, !add(x, n)); } def X : A, C<x, [1]>; => X.F => [6]
      class C<string a, string b, string c> { string F = !subst(a, b, c); } def X : C<"a", "b", "cat">; => X.F => "cbt"
      class C<int n> { list<int> F = !listremove([n, 2], [1]); } def X : C<1>; => X.F => [2]
      class C<int n> { defvar n = 5; list<int> F = !foreach(i, [1], n); } def X : C<1>; => X.F => [5]
          def op; class C<string s> { dag F = !setdagname((op 1), 0, s); } def X : C<"a">; => X.F => (op 1:$a)
      class C<int n> { int F = !cond(!eq(n, 0): 0, true: !div(8, n)); } def X : C<0>; => X.F => 0
      class D<int n> { assert n, "zero"; int Q = !div(8, n); } class C<int n> { int F = !cond(!eq(n, 0): 0, true: D<n>.Q); } def X : C<0>; => X.F => 0
      class Fib<int n> { int F = !cond(!le(n, 1): n, true: !add(Fib<!sub(n, 1)>.F, Fib<!sub(n, 2)>.F)); } def X : Fib<10>; => X.F => 55
      class C<bit b> { int M = 3; bits<2> F = !cond(b: M, true: 0b01); } def X : C<1>; => X.F => { 1, 1 }
      class B<int n> { int N = n; } class S<list<int> l> { int F = B<!size(l)>.N; } class C<int a> : S<[a, a]>; def X : C<1>; => X.F => 2
      class C<list<int> l, int f = !foldl(0, l, a, b, !add(a, b))> { int F = f; } def X : C<[1, 2]>; => X.F => 3
      class C<bit b> { bits<2> r; bits<3> F = !cond(b: {1, r{1}, r{0}}, true: 2); } def X : C<1>; => X.F => { 1, r{1}, r{0} }
      def X { bits<2> r; bits<3> F = !cond(true: r, false: 2); } => X.F => { 0, r{1}, r{0} }
      def X { bit b = 1; bits<2> r; bits<4> F = 0; let F{2...0} = !switch(b, 1: {1, r{1}, r{0}}, 2); } => X.F => { 0, 1, r{1}, r{0} }
      class C<bit b> { bits<2> r = 1; int F = !cond(b: {1, r{1}, r{0}}, true: 2); } def X : C<1>; => X.F => 5
      def X { bits<65> A = 0; let A{64} = 1; bit F = !eq(A, 1); } => X.F => 0
      """)
  void getsTheRightValue(String td, String field, String expected) {
    assertThat(Evaluated.cleanly(td).get(field)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '`',
      textBlock =
          """
      class C<bit b, bits<2> x> { bits<2> F = !if(b, 7, x); } def X : C<1, 0>; => bits-overflow
      def X { bits<65> A = 0; let A{64} = 1; int F = A; } => bits-overflow
      def U { bit B; } def X { int F = !cond(U.B: 1, true: 0); } => unset-field
      multiclass M { def x; } foreach i = 0...1 in defm : M; => duplicate-def
      multiclass M<int n> { def x { int N = n; } } multiclass N : M<"a">; => type-mismatch
      def X { bits<2> F; let F{2} = 1; } => index-out-of-range
      class A; class B : A; class A : B; => duplicate-parent
      def X { bits<3> r = 4; bits<2> F = !cond(true: r, false: 2); } => bits-overflow
      multiclass M : M; => recursive-multiclass
      """)
  void isRefused(String td, String tag) {
    assertThat(Evaluated.of(td).onlyError().tag()).isEqualTo(tag);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      textBlock =
          """
      class C<int w> : B<8> { int F = w; } => hidden-template-arg
      class U<int n> { int N = n; } class C<int w> : U<w>, B<8> { int F = w; } => hidden-template-arg
      class C<int w> { int w = 1; list<int> F = !foreach(i, [1], w); } => hidden-template-arg
      multiclass M<int w> { def x : B<8> { int F = w; } } => hidden-template-arg
      class C<int w> : B<w> { int F = w; } => ''
      class C<int w> : B<8>; => unused-template-arg
      """)
  void aFieldThatHidesAParameterIsPointedOut(String td, String tags) {
    Evaluated evaluated = Evaluated.cleanly("class B<int n> { int w = n; } " + td);
    assertThat(String.join(" ", evaluated.diagnostics().stream().map(Diagnostic::tag).toList()))
        .isEqualTo(tags);
  }
}
