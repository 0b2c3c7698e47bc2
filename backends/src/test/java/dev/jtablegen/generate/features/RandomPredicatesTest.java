package dev.jtablegen.generate.features;

import static com.google.common.truth.Truth.assertWithMessage;

import dev.jtablegen.backend.BackendTester;
import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.generate.checks.CheckPredicatesBackend;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Compares what the checks prove with a truth table, over random features and conditions. */
final class RandomPredicatesTest {
  private static final int FEATURES = 4;
  private static final int ATOMS = FEATURES + 1;

  /** The last atom is a term that no feature decides. */
  private record Sample(String cpp, int precedence, IntPredicate holds) {
    String within(int outer) {
      return precedence < outer ? "(" + cpp + ")" : cpp;
    }
  }

  private final Random random = new Random(8);

  private Sample sample(int depth) {
    int choice = depth == 0 ? 0 : random.nextInt(6);
    if (choice == 0) {
      int atom = random.nextInt(ATOMS);
      return new Sample("Subtarget->hasF" + atom + "()", 3, set -> (set >> atom & 1) != 0);
    }
    Sample a = sample(depth - 1);
    if (choice <= 2) {
      return new Sample("!" + a.within(3), 3, a.holds.negate());
    }
    Sample b = sample(depth - 1);
    return choice == 3
        ? new Sample(a.cpp + " || " + b.cpp, 1, a.holds.or(b.holds))
        : new Sample(a.within(2) + "&&" + b.within(2), 2, a.holds.and(b.holds));
  }

  @Test
  void reportsExactlyThePredicatesThatNeverHold() {
    for (int round = 0; round < 15; round++) {
      StringBuilder td = new StringBuilder("include \"jtablegen/Subtargets.td\"");
      IntPredicate isClosed = set -> true;
      for (int i = 0; i < FEATURES; i++) {
        int feature = i;
        int implied = random.nextInt(FEATURES);
        td.append(
            " def F%d : SubtargetFeature<\"f%1$d\", \"F%1$d\", \"true\", \"\", [%s]>;"
                .formatted(i, implied < i ? "F" + implied : ""));
        isClosed =
            isClosed.and(set -> implied >= feature || (set >> feature & 1) <= (set >> implied & 1));
      }
      List<Integer> never = new ArrayList<>();
      for (int line = 2; line < 100; line++) {
        Sample sample = sample(5);
        td.append("\ndef : Predicate<\"").append(sample.cpp).append("\">;");
        if (IntStream.range(0, 1 << ATOMS).filter(isClosed).noneMatch(sample.holds)) {
          never.add(line);
        }
      }
      List<Diagnostic> found =
          BackendTester.of(new CheckPredicatesBackend()).diagnostics(td.toString());
      assertWithMessage("%s", td)
          .that(found.stream().map(each -> each.location().line()).toList())
          .isEqualTo(never);
    }
  }
}
