package dev.jtablegen.machine.sets;

import static com.google.common.truth.Truth.assertThat;

import dev.jtablegen.backend.BackendTester;
import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.generate.sets.PrintSetsBackend;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class PrintSetsTest {
  private static final String HEADER =
      """
      class Set<dag elements> { dag Elements = elements; }
      foreach name = ["add", "sub", "and", "shl", "trunc", "rotl", "rotr", "decimate", "interleave", "sequence", "decimat", "x0a", "x0b"] in def "" # name;
      foreach i = 0...5 in def r # i;
      def All : Set<(sequence "r%u", 0, 5)>;
      """;

  private final BackendTester tester = BackendTester.of(new PrintSetsBackend());

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          (add r2, [r1, r2], (add), All)                  | r2 r1 r0 r3 r4 r5
          (sub All, r1, (add r3, r4))                     | r0 r2 r5
          (and (add r4, r2, r0), (shl All, 1))            | r4 r2
          (add (shl All, 4), (shl All, 0x100000000))      | r4 r5
          (trunc (trunc All, 0x100000000), 2)             | r0 r1
          (rotl All, 8)                                   | r2 r3 r4 r5 r0 r1
          (rotl All, -1)                                  | r5 r0 r1 r2 r3 r4
          (add r0, (rotr (add), 3))                       | r0
          (rotr All, 2)                                   | r4 r5 r0 r1 r2 r3
          (decimate All, 4)                               | r0 r4
          (decimate All, 0x7fffffffffffffff)              | r0
          (interleave (add r0), (add r3, r4), (add r0, r1, r2)) | r0 r3 r4 r1 r2
          (sequence "r%d", 5, 0, 2)                       | r5 r3 r1
          (sequence "x%02x", 10, 11)                      | x0a x0b
          """)
  void evaluates(String expression, String elements) {
    assertThat(tester.text(HEADER + "def S : Set<" + expression + ">;"))
        .isEqualTo("All = [ r0 r1 r2 r3 r4 r5 ]\nS = [ " + elements + " ]\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          (add 3)                     | not-a-set            | uses 3 as a set
          (decimat All, 2)            | unknown-set-operator | did you mean 'decimate'?
          (sub All)                   | set-arguments        | (sub set, removed, ...)
          (shl All, -1)               | set-arguments        | a count of 0 or more
          (decimate All, 0)           | set-arguments        | a stride of 1 or more
          (trunc All, r1)             | set-arguments        | (trunc set, length)
          (sequence "r%u", 3)         | set-arguments        | first, last
          (sequence "r%u", 0, 3, 0)   | set-arguments        | a stride from 1
          (sequence "r%s", 0, 3)      | sequence-format      | r%s
          (sequence "r%u%n", 0, 3)    | sequence-format      | r%u%n
          (sequence "r%u", 0, 999999999) | sequence-name     | r6
          (sequence "S%u", 0, 0)      | set-cycle            | in terms of itself
          """)
  void refuses(String expression, String tag, String words) {
    List<Diagnostic> reported = tester.diagnostics(HEADER + "def S0 : Set<" + expression + ">;");

    assertThat(reported).hasSize(1);
    assertThat(reported.get(0).tag()).isEqualTo(tag);
    assertThat(reported.get(0).message()).contains(words);
    assertThat(reported.get(0).location().line()).isEqualTo(5);
  }

  @Test
  void reportsEachFaultySetOnce() {
    String td = HEADER + "def A : Set<(add 1)>; def B : Set<(add A)>; def C : Set<(and All)>;";

    assertThat(tester.diagnostics(td).stream().map(Diagnostic::tag).toList())
        .containsExactly("not-a-set", "set-arguments");
  }
}
