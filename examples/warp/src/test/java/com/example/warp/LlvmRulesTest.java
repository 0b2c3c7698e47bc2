package com.example.warp;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import com.example.ir.Inst;
import com.example.ir.Value;
import com.example.warp.ir.Interpreter;
import com.example.warp.ir.Program;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the rules of LLVM's {@code Combine.td} that have no C++ in them on Warp's IR. */
@Tag("external")
final class LlvmRulesTest {
  private static final int I32 = WarpIr.scalar(32);
  private static ImportedRules llvm;

  @BeforeAll
  static void importRules(@TempDir Path folder) throws Exception {
    Path file =
        Files.writeString(
            folder.resolve("all.td"),
            """
        include "llvm/Target/Target.td"
        include "llvm/Target/GlobalISel/Combine.td"
        def Llvm : Target;
        def All : GICombiner<"AllImpl", [all_combines]>;
        """);
    llvm =
        new ImportedRules(
            file, List.of(Path.of(System.getenv("LLVM_PREFIX"), "include")), "Llvm", "All", folder);
  }

  @Test
  void everyAlternativeOfEveryPureRuleFires() throws Exception {
    Set<String> fired = new TreeSet<>();
    for (PlainRule rule : llvm.rules().stream().filter(PlainRule::isPure).toList()) {
      ImportedRules.Host program = llvm.newProgram();
      Inst root = instantiate(rule, rule.root(), program, new HashMap<>());
      program.export(root.result());
      program.enableOnly(rule.name());
      assertWithMessage(rule.name()).that(program.combine(root)).isEqualTo(rule.number());
      assertWithMessage(rule.name()).that(program.isErased(root)).isTrue();
      fired.add(rule.name());
    }
    assertThat(fired).containsAtLeast("right_identity_zero", "mul_by_neg_one", "APlusBMinusCPlusA");
    assertThat(fired.size()).isAtLeast(25);
  }

  @Test
  void theyFireAsANaiveMatcherSaysAndKeepResults() throws Exception {
    int firings = 0;
    for (int seed = 0; seed < 200; seed++) {
      ImportedRules.Host program = llvm.newProgram();
      Map<Value, long[]> arguments = RandomProgram.fill(program, seed, 100);
      List<List<Long>> before = new Interpreter(arguments).run(program);
      NaiveMatcher naive = new NaiveMatcher(llvm.rules(), program, (code, bound) -> false);
      for (Inst inst : program.instructions()) {
        int expected = naive.match(inst);
        assertWithMessage("seed %s", seed).that(program.combine(inst)).isEqualTo(expected);
        firings += expected < 0 ? 0 : 1;
      }
      program.run();
      assertWithMessage("seed %s", seed)
          .that(new Interpreter(arguments).run(program))
          .isEqualTo(before);
    }
    assertThat(firings).isGreaterThan(500);
  }

  /** Appends the least that a pattern matches. */
  private static Inst instantiate(
      PlainRule rule, PlainRule.Node node, Program program, Map<Integer, Value> values) {
    List<PlainRule.Operand> operands = Objects.requireNonNull(node.operands());
    List<Value> inputs = new ArrayList<>();
    for (PlainRule.Operand input : operands.subList(node.results(), operands.size())) {
      PlainRule.Node definition = rule.definitions().get(input.name());
      if (definition != null && !values.containsKey(input.name())) {
        instantiate(rule, definition, program, values);
      }
      inputs.add(
          values.computeIfAbsent(
              input.name(),
              name ->
                  input.number() == null
                      ? program.parameter(I32)
                      : program.appendConstant(I32, input.number())));
    }
    int[] types = new int[node.results()];
    Arrays.fill(types, I32);
    Inst inst = program.append(node.opcode(), 0, node.flagsSet(), types, inputs);
    for (int i = 0; i < node.results(); i++) {
      values.put(operands.get(i).name(), program.operand(inst, i));
    }
    return inst;
  }
}
