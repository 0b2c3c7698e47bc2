package dev.jtablegen.machine.patterns;

import static com.google.common.truth.Truth.assertThat;

import com.google.common.collect.Range;
import dev.jtablegen.backend.Backend;
import dev.jtablegen.backend.BackendTester;
import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.generate.checks.CheckTargetBackend;
import dev.jtablegen.generate.selector.SelectorBackend;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

final class PatternChecksTest {
  private static final int FIRST_LINE = (int) Toy.MACHINE.lines().count() + 1;

  /** Each case is some defs, then after {@code =>} each message with its line among them. */
  static List<String> cases() {
    return List.of(Toy.read("mistakes.txt").split("\n\n"));
  }

  @ParameterizedTest
  @MethodSource("cases")
  void eachMistakeIsReportedOnceAtItsDef(String text) {
    List<String> parts = List.of(text.strip().split("\n=> "));
    assertThat(messages(parts.get(0))).containsExactlyElementsIn(parts.subList(1, parts.size()));
  }

  @Test
  void rightPatternsDrawNoMessage() {
    assertThat(messages(Toy.PATTERNS)).isEmpty();
  }

  @Test
  void aLineGetsOneMessageAndWarningsOfAKindAreFew() {
    StringBuilder td = new StringBuilder();
    for (int line = 0; line < 8; line++) {
      td.append("foreach i = 0...149 in ")
          .append("def : Pat<(minus Gpr:$a, !add(i, %s000)), (ADD $a, i)>;\n".formatted(line + 1));
    }
    List<Diagnostic> found = check(td.toString());
    assertThat(found.stream().map(PatternChecksTest::lineOf)).containsExactly(1, 2, 3, 4, 5);
    assertThat(found.get(4).render())
        .contains("more places like this: 3; the option all-warnings=true shows them");

    List<Diagnostic> all =
        BackendTester.of(new CheckTargetBackend())
            .option("all-warnings", "true")
            .diagnostics(Toy.MACHINE + td);
    assertThat(all.stream().map(PatternChecksTest::lineOf)).containsExactly(1, 2, 3, 4, 5, 6, 7, 8);
    assertThat(all.get(4).render()).doesNotContain("more places");
  }

  @Test
  void theOptionAlsoShowsAllWarningsOnReading() {
    String td = Toy.MACHINE + "def : Pat<(shuffle Vec:$a, Vec:$a), (VMOVE $a)>;\n".repeat(7);
    for (Backend backend : List.of(new CheckTargetBackend(), new SelectorBackend())) {
      List<Diagnostic> few = BackendTester.of(backend).diagnostics(td);
      assertThat(few).hasSize(5);
      assertThat(few.get(4).render()).contains("more places like this: 2");

      assertThat(backend.options()).contains("all-warnings");
      List<Diagnostic> all =
          BackendTester.of(backend).option("all-warnings", "true").diagnostics(td);
      assertThat(all.stream().map(PatternChecksTest::lineOf))
          .containsExactly(1, 2, 3, 4, 5, 6, 7)
          .inOrder();
      assertThat(all.get(4).render()).doesNotContain("more places");
    }
  }

  /** The index of sources must agree with comparing every pair. */
  @Test
  void aRandomPatternIsNeverChosenJustIfAnEarlierOneCoversIt() {
    Random random = new Random(19);
    List<Shape> shapes = new ArrayList<>();
    List<Integer> covered = new ArrayList<>();
    StringBuilder td = new StringBuilder();
    for (int i = 0; i < 200; i++) {
      Shape shape = Shape.operation(random, 3);
      if (shapes.stream().anyMatch(earlier -> earlier.covers(shape))) {
        covered.add(i + 1);
      }
      shapes.add(shape);
      td.append("def : Pat<(Word %s), (NEG R0)> ".formatted(shape))
          .append("{ let AddedComplexity = %s; bit FromVocabulary = 1; }\n".formatted(-100 * i));
    }
    assertThat(covered.size()).isIn(Range.closed(20, 180));
    assertThat(check(td.toString()).stream().map(PatternChecksTest::lineOf))
        .containsExactlyElementsIn(covered);
  }

  private record Shape(String head, List<Shape> children) {
    static Shape operation(Random random, int depth) {
      String head = List.of("plus", "minus", "times").get(random.nextInt(3));
      return new Shape(head, List.of(operand(random, depth - 1), operand(random, depth - 1)));
    }

    static Shape operand(Random random, int depth) {
      return depth > 0 && random.nextInt(4) > 0
          ? operation(random, depth)
          : new Shape(List.of("node", "1", "2").get(random.nextInt(3)), List.of());
    }

    boolean covers(Shape other) {
      if (children.isEmpty() || !head.equals(other.head)) {
        return head.equals("node") || head.equals(other.head);
      }
      return covers(other, 0) || (!head.equals("minus") && covers(other, 1));
    }

    private boolean covers(Shape other, int first) {
      return children.get(0).covers(other.children.get(first))
          && children.get(1).covers(other.children.get(1 - first));
    }

    @Override
    public String toString() {
      return children.isEmpty()
          ? head
          : "(%s %s, %s)".formatted(head, children.get(0), children.get(1));
    }
  }

  private static List<Diagnostic> check(String td) {
    return BackendTester.of(new CheckTargetBackend()).diagnostics(Toy.MACHINE + td);
  }

  private static int lineOf(Diagnostic found) {
    return found.location().line() - FIRST_LINE + 1;
  }

  private static List<String> messages(String td) {
    return check(td).stream()
        .map(d -> "%s %s %s: %s".formatted(lineOf(d), d.severity(), d.tag(), d.message()))
        .toList();
  }
}
