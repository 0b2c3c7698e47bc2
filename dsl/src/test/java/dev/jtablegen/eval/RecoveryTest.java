package dev.jtablegen.eval;

import static com.google.common.truth.Truth.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class RecoveryTest {
  private static List<String> errors(String td) {
    return Evaluated.of(td).errors().stream()
        .map(error -> error.location().line() + " " + error.tag())
        .toList();
  }

  @Test
  void independentMistakesAreAllReported() {
    assertThat(
            errors(
                """
        class Op { int Cost = 1; bits<2> Code = 0; }
        def A : Op { let Cots = 2;
          let Code = "x"; }
        def B : Opp;
        def C : Op { let Code = 4; }
        assert 0, "stop";
        def A : Op;
        let Size = 1 in def D : Op;
        """))
        .containsExactly(
            "2 unknown-field",
            "3 type-mismatch",
            "4 unknown-class",
            "5 bits-overflow",
            "6 assertion-failed",
            "8 unknown-field")
        .inOrder();
  }

  @Test
  void whatFollowsFromAMistakeIsNotReported() {
    assertThat(
            errors(
                """
        class Base : Missing { int X = 1; }
        def A : Base;
        defvar v = nothing;
        multiclass M { def _a : Absent; }
        defm G : M;
        def Users { dag D = (A v, G_a); int N = !cast<Base>("A").X; }
        def More { dag D = (Users); }
        """))
        .containsExactly("1 unknown-class", "3 unknown-name", "4 unknown-class")
        .inOrder();
  }

  @Test
  void aMistakeInAClassIsReportedOnceForAllItsDefs() {
    assertThat(
            errors(
                "class C<int n> { int Q = !div(1, n); }\nforeach i = 0...99 in def X # i : C<0>;"))
        .containsExactly("1 arithmetic");
  }

  @Test
  void anErrorShowsTheWayToIt() {
    String rendered =
        Evaluated.of(
                """
        class Ratio<int n> { list<int> Q = !foreach(d, !range(n, 2), !div(8, d)); }
        multiclass M<int n> { def _x { list<int> L = Ratio<n>.Q; } }
        defm G : M<0>;
        """)
            .onlyError()
            .render();
    assertThat(rendered.lines().filter(line -> line.startsWith("test.td")))
        .containsExactly(
            "test.td:1:62: error: !div cannot divide 8 by 0 [arithmetic]",
            "test.td:1:62: note: for the element 0",
            "test.td:1:32: note: the field 'Q' needs that value",
            "test.td:2:46: note: in the instance Ratio<0>",
            "test.td:2:42: note: the field 'L' needs that value",
            "test.td:2:27: note: in the def 'G_x'",
            "test.td:3:10: note: instantiated by this defm")
        .inOrder();
  }
}
