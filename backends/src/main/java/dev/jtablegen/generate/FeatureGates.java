package dev.jtablegen.generate;

import static dev.jtablegen.emit.java.GeneratedType.STRING;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.jtablegen.backend.Job;
import dev.jtablegen.emit.java.GeneratedType;
import dev.jtablegen.emit.java.TargetTypes;
import dev.jtablegen.machine.subtarget.Formula;
import dev.jtablegen.machine.subtarget.Subtargets;
import java.util.ArrayList;
import java.util.List;

/**
 * Generates the test of what features allow. What has the same needs shares a gate, and a formula
 * is a chain of tests in a table, as a method could not hold those of a large target.
 */
public final class FeatureGates {
  private static final int FAILS = -1;
  private static final int HOLDS = -2;

  private final List<Integer> tests = new ArrayList<>();

  private FeatureGates() {}

  /**
   * Adds {@code String needs(gate)} and, if the target has features, {@code boolean[]
   * of(features)}, which says of each gate whether it is open.
   */
  public static void addTo(GeneratedType type, Job job, List<Formula> needs) {
    if (hasFeatures(job)) {
      new FeatureGates().addTests(type, featuresType(job), needs);
    }
    type.holder("Texts")
        .table("NEEDS", needs.stream().map(Formula::toString).toList())
        .holds("By gate.");
    type.staticMethod(STRING, "needs", "gate").returns("Texts.NEEDS[gate]");
  }

  public static boolean hasFeatures(Job job) {
    return !Subtargets.of(job).features().all().isEmpty();
  }

  public static ClassName featuresType(Job job) {
    return TargetTypes.named(job, "Features");
  }

  private void addTests(GeneratedType type, ClassName features, List<Formula> needs) {
    type.table("FIRST_TEST", needs.stream().mapToInt(gate -> chain(gate, HOLDS, FAILS)).toArray())
        .holds("By gate: where it starts in the tests.");
    type.table("TESTS", tests.stream().mapToInt(i -> i).toArray())
        .holds("A feature, and where to go on with it and without it: -2 to open, and -1 to shut.");
    type.staticMethod(TypeName.get(boolean[].class), "of")
        .takes(features, "features")
        .bind("Feature", features.nestedClass("Feature"))
        .bind("holds", HOLDS)
        .code(
            """
            ${Feature}[] all = ${Feature}.values();
            boolean[] open = new boolean[FIRST_TEST.length];
            for (int gate = 0; gate < open.length; gate++) {
              int test = FIRST_TEST[gate];
              while (test >= 0) {
                test = TESTS[test + (features.has(all[TESTS[test]]) ? 1 : 2)];
              }
              open[gate] = test == ${holds};
            }
            return open;
            """);
  }

  /** Adds the tests of a formula, and returns where they start. */
  private int chain(Formula formula, int then, int otherwise) {
    return switch (formula.kind()) {
      case TRUE, TERM -> then;
      case FALSE -> otherwise;
      case NOT -> chain(formula.operands().get(0), otherwise, then);
      case FEATURE -> {
        tests.addAll(List.of(formula.feature().index(), then, otherwise));
        yield tests.size() - 3;
      }
      case ALL, ANY -> {
        boolean isAll = formula.kind() == Formula.Kind.ALL;
        int next = isAll ? then : otherwise;
        for (Formula operand : formula.operands()) {
          next = isAll ? chain(operand, next, otherwise) : chain(operand, then, next);
        }
        yield next;
      }
    };
  }
}
