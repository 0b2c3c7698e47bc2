package dev.jtablegen.eval;

import static com.google.common.truth.Truth.assertThat;

import dev.jtablegen.diagnostics.Diagnostic;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExpressionsTest {
  private static final String UNITS =
      """
      def op; def other;
      class Unit<int n> { int N = n; bit Wide; } class Tex : Unit<9>;
      def u2 : Unit<2>; def u10 : Unit<10>; def tex : Tex;
      """;

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '`',
      textBlock =
          """
      int => !add(1, 0b11, !mul(2, 3)) => 10
      int => !div(-7, 2) => -3
      int => !sra(-8, 1) => -4
      int => !srl(-1, 60) => 15
      int => !logtwo(1023) => 9
      int => !xor(!or(1, 4), !and(7, 13), !not(0)) => 1
      bit => !lt("Z", "a") => 1
      bit => !ne(u2, u10) => 1
      bits<4> => -3 => { 1, 1, 0, 1 }
      bits<4> => {0b10, ?, 1} => { 1, 0, ?, 1 }
      bits<3> => 6{0...2} => { 0, 1, 1 }
      string => "r" # 1 # u2 # word => "r1u2word"
      string => !strconcat("a", [{b}]) => [{ab}]
      string => !interleave([1, 2], "+") => "1+2"
      string => !toupper("déjà") => "DéJà"
      string => !substr("déjà", 1, 3) => "éj"
      int => !size("déjà") => 6
      int => !find("déjà", "j") => 3
      string => !subst("ab", "abab", "abcab") => "ababcabab"
      string => !repr([u2]) => "[u2]"
      bit => !match("v_add", "^v_[[:alpha:]]+$") => 1
      bit => !match("d", "\\\\d") => 1
      bit => !match("a]", "a[]x]") => 1
      list<int> => !range(5, 0, -2) => [5, 3, 1]
      list<int> => !range(["a", "b"]) => [0, 1]
      list<int> => [5, 6, 7, 8][3...2, 0] => [8, 7, 5]
      list<int> => [1] # [2] # [] => [1, 2]
      list<int> => !listremove([1, 2, 1, 3], [0b1]) => [2, 3]
      list<int> => !listflatten([[1], [2, 3]]) => [1, 2, 3]
      list<int> => !tail(!listsplat(4, 3)) => [4, 4]
      list<Unit> => !instances<Unit>() => [tex, u2, u10]
      list<Unit> => !filter(u, !instances<Unit>("^u"), !gt(u.N, 2)) => [u10]
      list<int> => !foreach(u, [u2, tex], !isa<Tex>(u)) => [0, 1]
      list<int> => [!exists<Tex>("u2"), !exists<Unit>("u2"), !exists<Unit>("none")] => [0, 1, 0]
      int => !foldl(0, [u2, u10], sum, u, !add(sum, u.N)) => 12
      int => !initialized(u2.Wide) => 0
      int => !cast<Unit>("u" # 10).N => 10
      dag => !con((op 1:$a), (? $b)) => (op 1:$a, ?:$b)
      dag => !dag(op, [1, 2], ["a", ?]) => (op 1:$a, 2)
      dag => !setdagop((op:$o 1), other) => (other 1)
      dag => !setdagname(!setdagarg((op 1:$a), "a", 2), 0, "b") => (op 2:$b)
      dag => !foreach(x, (op u2, (op u2)), !subst(u2, tex, x)) => (op tex, (op tex))
      string => !getdagarg<string>((op 1), 0) => ?
      int => !if(0, !div(1, 0), 2) => 2
      int => !cond(0: !head([]<int>), 1: 3) => 3
      """)
  void givesItsValue(String type, String expression, String expected) {
    Evaluated evaluated =
        Evaluated.cleanly(UNITS + "def X { " + type + " F = " + expression + "; }");
    assertThat(evaluated.get("X.F")).isEqualTo(expected);
  }

  /** The caret, ^, marks where the error must point. */
  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '`',
      textBlock =
          """
      int => !add(1, ^"a") => type-mismatch => operand 2 of !add
      int => ^!sub(1, 2, 3) => operand-count => takes 2
      int => ^!div(1, 0) => arithmetic => divide
      int => ^!shl(1, 64) => arithmetic => 0 to 63
      int => ^!srl(1, -1) => arithmetic => 0 to 63
      int => ^!logtwo(0) => arithmetic => positive
      int => ^u11 => unknown-name => did you mean 'u10'?
      int => u2.^Wyde => unknown-field => did you mean 'Wide'?
      int => !add(1, u2.^Wide) => unset-field => 'Wide' of 'u2'
      int => [1, 2]^[2] => index-out-of-range => size is 2
      int => ^!head(!filter(x, [1], 0)) => empty-list => !head
      int => ^!cond(0: 1) => no-true-arm => !cond
      int => ^!getdagarg<int>((op 1:$src), "scr") => unknown-dag-argument => did you mean 'src'?
      bit => ^2 => bits-overflow => bit
      bits<4> => ^16 => bits-overflow => bits<4>
      bits<4> => ^0b1 => type-mismatch => bits<1>
      bits<1> => 0b01{^2} => bad-range => 0 to 1
      bit => ^!match("a", "(") => bad-regex => Unclosed
      string => ^!subst("", "x", "a") => empty-pattern => !subst
      string => ^!substr("é", 1) => split-character => bytes
      string => ^!substr("a", 2) => index-out-of-range => !substr
      Unit => ^!cast<Unit>("txe") => unknown-def => did you mean 'tex'?
      Tex => ^!cast<Tex>("u2") => bad-cast => Tex
      Unit => ^Unit<> => bad-arguments => 'n' is missing
      Unit => Unit<1, ^2> => bad-arguments => more than
      Unit => Unit<1, ^n = 2> => bad-arguments => twice
      Unit => Unit<^m = 2> => unknown-parameter => 'm'
      dag => ^!con((op), (other)) => dag-operators-differ => (other)
      dag => ^!dag(op, [1], ["a", "b"]) => dag-lengths-differ => 2 names
      list<int> => ^!listsplat(0, -2) => negative-count => !listsplat
      list<int> => ^!range(0, 1, 0) => arithmetic => step
      list<int> => [1, ^"a"] => type-mismatch => element
      list<Unit> => !filter(u, [u2], ^"a") => bad-predicate => string
      list<Unit> => !filter(u, [u2], u.^Wide) => unset-field => the element u2
      list<int> => !filter(n, [2, 3], !cast<Unit>("u" # n).^N) => unknown-def => the element 3
      """)
  void isRefusedAtItsMistake(String type, String marked, String tag, String words) {
    String line = "def X { " + type + " F = " + marked + "; }";
    Diagnostic error = Evaluated.of(UNITS + line.replace("^", "")).onlyError();
    assertThat(error.tag()).isEqualTo(tag);
    assertThat(error.message()).contains(words);
    assertThat(error.location().line()).isEqualTo(4);
    assertThat(error.location().column()).isEqualTo(line.indexOf('^') + 1);
    assertThat(error.render()).contains("in the def 'X'");
  }
}
