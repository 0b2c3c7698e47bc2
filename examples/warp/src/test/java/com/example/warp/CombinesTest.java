package com.example.warp;

import static com.example.warp.WarpOpcodes.COPY;
import static com.example.warp.WarpOpcodes.G_ADD;
import static com.example.warp.WarpOpcodes.G_CONSTANT;
import static com.example.warp.WarpOpcodes.G_FSUB;
import static com.example.warp.WarpOpcodes.G_INTRINSIC;
import static com.example.warp.WarpOpcodes.G_MUL;
import static com.example.warp.WarpOpcodes.G_SUB;
import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import com.example.ir.Inst;
import com.example.ir.Value;
import com.example.warp.ir.Interpreter;
import com.example.warp.ir.Optimizer;
import com.example.warp.ir.Program;
import dev.jtablegen.Descriptions;
import java.lang.management.ManagementFactory;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class CombinesTest {
  private static final int I32 = WarpIr.scalar(32);
  private static final int V4 = WarpIr.vector(4, 32);
  private static final int SEEDS = 300;
  private static final WarpFeatures NEWEST = WarpFeatures.of(WarpFeatures.Processor.W400);

  private final Program program = new Program();
  private final Optimizer optimizer = new Optimizer(program, NEWEST);

  @ParameterizedTest
  @ValueSource(strings = {"distance", "distance_by_hand"})
  void theLengthOfADifferenceBecomesADistance(String rule) {
    Value difference = program.append(G_FSUB, V4, program.parameter(V4), program.parameter(V4));
    program.export(
        program
            .append(
                G_INTRINSIC, Intrinsics.Ids.WARP_LENGTH, 0, new int[] {I32}, List.of(difference))
            .result());
    optimizer.enableOnly(rule);

    assertThat(optimizer.run()).isTrue();

    assertThat(program.toString()).isEqualTo("%2 = llvm.warp.distance %0 %1\nW_EXPORT %2");
    assertThat(optimizer.firings()).containsExactly(rule, 1L);
  }

  @Test
  void aRuleFiresOnlyWithTheFeatureThatItRequires() {
    Value x = program.parameter(I32);
    program.export(program.append(G_ADD, I32, program.append(G_MUL, I32, x, x), x));

    assertThat(new Optimizer(program, WarpFeatures.parse("w100", "")).run()).isFalse();
    assertThat(new Optimizer(program, WarpFeatures.parse("w100", "+mad")).run()).isTrue();
  }

  @Test
  void rulesFeedEachOther() {
    Value x = program.parameter(I32);
    Value eight =
        program.append(G_ADD, I32, program.appendConstant(I32, 3), program.appendConstant(I32, 5));
    Value zero = program.append(G_SUB, I32, x, x);
    program.export(program.append(G_MUL, I32, eight, program.append(G_ADD, I32, zero, x)));

    optimizer.run();

    assertThat(program.toString()).isEqualTo("%1 = G_CONSTANT 3\n%3 = G_SHL %2 %1\nW_EXPORT %3");
    assertThat(optimizer.firings().keySet())
        .containsExactly("add_zero", "sub_self", "fold_constants", "mul_power_of_two");
  }

  @Test
  void randomProgramsKeepTheirResults() {
    Set<String> fired = new HashSet<>();
    for (int seed = 0; seed < SEEDS; seed++) {
      Program random = new Program();
      Map<Value, long[]> arguments = RandomProgram.fill(random, seed, 100);
      List<List<Long>> before = new Interpreter(arguments).run(random);
      Optimizer combiner = new Optimizer(random, NEWEST);
      combiner.disable(seed % 2 == 0 ? "distance" : "distance_by_hand");

      combiner.run();

      assertWithMessage("seed %s", seed)
          .that(new Interpreter(arguments).run(random))
          .isEqualTo(before);
      assertWithMessage("seed %s", seed).that(combiner.run()).isFalse();
      fired.addAll(combiner.firings().keySet());
    }
    assertThat(fired).containsExactlyElementsIn(optimizer.rules());
  }

  @Test
  void theRuleThatFiresIsTheFirstThatANaiveMatcherFinds() {
    Map<String, Integer> intrinsics =
        Map.of(
            "int_warp_length",
            Intrinsics.Ids.WARP_LENGTH,
            "int_warp_distance",
            Intrinsics.Ids.WARP_DISTANCE);
    List<PlainRule> rules =
        PlainRule.of(
            Descriptions.evaluate(new Warp()),
            "PreLegalizer",
            name -> intrinsics.getOrDefault(name, WarpOpcodes.named(name)));
    Set<Integer> fired = new HashSet<>();
    for (int seed = 0; seed < SEEDS; seed++) {
      Program random = new Program();
      RandomProgram.fill(random, seed, 100);
      Optimizer combiner = new Optimizer(random, NEWEST);
      NaiveMatcher naive =
          new NaiveMatcher(rules, random, (code, bound) -> holds(random, code, bound));
      for (Inst inst : random.instructions()) {
        int expected = naive.match(inst);
        assertWithMessage("seed %s", seed).that(combiner.combine(inst)).isEqualTo(expected);
        fired.add(expected);
      }
    }
    assertThat(fired.size()).isAtLeast(optimizer.rules().size());
  }

  @Test
  void workGrowsInStepWithTheProgram() {
    // A larger program may need a sweep more; quadratic work would be ten times as much.
    assertThat(visitsPerStep(20_000)).isLessThan(2 * visitsPerStep(2_000));
  }

  private static double visitsPerStep(int steps) {
    int[] visits = {0};
    Program counting =
        new Program() {
          @Override
          public boolean isErased(Inst inst) {
            visits[0]++;
            return super.isErased(inst);
          }
        };
    RandomProgram.fill(counting, 1, steps);
    new Optimizer(counting, NEWEST).run();
    return (double) visits[0] / steps;
  }

  @Test
  void failingToMatchAllocatesNothing() {
    RandomProgram.fill(program, 1, 5000);
    optimizer.run();
    Inst[] instructions = program.instructions().toArray(Inst[]::new);
    var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
    long before = threads.getCurrentThreadAllocatedBytes();
    for (Inst inst : instructions) {
      optimizer.combine(inst);
    }
    assertThat(threads.getCurrentThreadAllocatedBytes() - before).isEqualTo(0);
  }

  /** What the conditions of the rules mean, written apart from {@link Optimizer}. */
  private static boolean holds(Program program, String code, Function<String, Object> bound) {
    if (code.contains("hasOneUse")) {
      return program.useCount((Value) bound.apply("value")) == 1;
    }
    if (code.contains("isPowerOfTwo")) {
      Value factor = (Value) bound.apply("factor");
      return IntStream.range(0, factor.bits())
          .anyMatch(bit -> program.isConstant(factor, 1L << bit));
    }
    Inst root = (Inst) bound.apply("root");
    return code.contains("foldsTo")
        ? opcodeBehind(program, root.input(0)) == G_CONSTANT
            && opcodeBehind(program, root.input(1)) == G_CONSTANT
        : program.intrinsic(root) == Intrinsics.Ids.WARP_LENGTH
            && opcodeBehind(program, root.input(0)) == G_FSUB;
  }

  private static int opcodeBehind(Program program, Value value) {
    Inst definition = program.definition(value);
    if (definition == null) {
      return -1;
    }
    return program.opcode(definition) == COPY
        ? opcodeBehind(program, definition.input(0))
        : program.opcode(definition);
  }
}
