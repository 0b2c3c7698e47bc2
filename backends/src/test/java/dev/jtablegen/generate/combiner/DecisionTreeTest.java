package dev.jtablegen.generate.combiner;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.jtablegen.backend.GeneratedJava;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.StringJoiner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Combiners of many rules, whose code shares its questions. */
final class DecisionTreeTest {
  @TempDir Path folder;

  /** A combiner of one rule shares nothing, so trying those in turn is a naive matcher. */
  @Test
  void itAsksTheConditionsAndFiresTheRuleThatTryingEachDoes() throws IOException {
    long seed = Long.getLong("seed", 1);
    List<String> rules = new RandomRules(seed, false).defs(120).lines().toList();
    StringBuilder defs = new StringBuilder();
    StringBuilder alone = new StringBuilder();
    StringBuilder hooks = new StringBuilder();
    StringJoiner makers = new StringJoiner(", ");
    for (int i = 0; i < rules.size(); i++) {
      String rule = rules.get(i);
      String maker = "new Alone" + i + "<>(ir)";
      if (i % 3 == 0) {
        rule = rule.replace("), (apply", ", [{ return ask" + i + "(${d}); }]), (apply");
        String hook =
            "protected boolean ask%1$d(String d) { log.append(\"%1$d? \"); return %2$b; }"
                .formatted(i, i % 4 == 0);
        hooks.append(hook);
        maker += "{" + hook + "}";
      }
      defs.append(rule).append('\n');
      alone.append("def Alone%1$d : GICombiner<\"A\", [r%1$d]>;\n".formatted(i));
      makers.add(maker);
    }
    assertThat(Toy.tester().java("p", Toy.td(defs.toString())).get("p/C.java")).contains("live0");
    GeneratedJava trees =
        Toy.compile(
            folder,
            Toy.td(defs.toString()) + alone,
            """
            public static String together(String text, int from) {
              TextIr ir = new TextIr(text);
              StringBuilder log = new StringBuilder();
              C<Inst, String> combiner = new C<>(ir) { %s };
              combiner.enableOnly(from + "-%d");
              int rule = combiner.combine(ir.program.get(ir.program.size() - 1));
              return log.toString() + rule;
            }

            public static String inTurn(String text, int from) {
              TextIr ir = new TextIr(text);
              StringBuilder log = new StringBuilder();
              var all = List.<ToyCombinerDriver<Inst, String>>of(%s);
              for (int rule = from; rule < all.size(); rule++) {
                if (all.get(rule).combine(ir.program.get(ir.program.size() - 1)) == 0) {
                  return log.toString() + rule;
                }
              }
              return log + "-1";
            }
            """
                .formatted(hooks, rules.size() - 1, makers));
    Random random = new Random(seed);
    Set<Object> outcomes = new HashSet<>();
    for (int i = 0; i < 3000; i++) {
      String program = randomProgram(random);
      int from = random.nextInt(rules.size());
      Object outcome = trees.call("p.Main", "together", program, from);
      assertWithMessage(program)
          .that(outcome)
          .isEqualTo(trees.call("p.Main", "inTurn", program, from));
      outcomes.add(outcome);
    }
    assertThat(outcomes.size()).isGreaterThan(rules.size() / 3);
  }

  /** More opcodes than one switch takes, of which the first has many rules. */
  @Test
  void aWideSwitchReachesEveryRule() throws IOException {
    int opcodes = 380;
    int constants = 12;
    StringBuilder defs =
        new StringBuilder(
            "class Op : Instruction { let OutOperandList = (outs type0:$d);"
                + " let InOperandList = (ins type0:$x); let hasSideEffects = false; }\n");
    List<String> programs = new ArrayList<>();
    for (int opcode = 0; opcode < opcodes; opcode++) {
      defs.append("def OP" + opcode + " : Op;\n");
      for (int number = 0; number < (opcode == 0 ? constants : 1); number++) {
        defs.append(
            "def r%d : Rule<(match (OP%d $t, %d), (G_FNEG $d, $t)), (apply [{ act(); }])>;\n"
                .formatted(programs.size(), opcode, number));
        programs.add("t = OP%d %d\nd = G_FNEG t".formatted(opcode, number));
      }
    }
    GeneratedJava wide =
        Toy.compile(
            folder,
            Toy.td(defs.toString()),
            """
            public static int combine(String text) {
              TextIr ir = new TextIr(text);
              return new C<>(ir) { protected void act() {} }.combine(ir.program.get(1));
            }
            """);
    for (int rule = 0; rule < programs.size(); rule++) {
      assertThat(wide.call("p.Main", "combine", programs.get(rule))).isEqualTo(rule);
    }
    assertThat(wide.call("p.Main", "combine", "t = OP379 1\nd = G_FNEG t")).isEqualTo(-1);
    assertThat(wide.call("p.Main", "combine", "t = G_FNEG 0\nd = G_FNEG t")).isEqualTo(-1);
  }

  private static String randomProgram(Random random) {
    List<String> values = new ArrayList<>(List.of("0", "1", "x", "y:64"));
    StringBuilder program = new StringBuilder();
    for (int i = 0; i < 4; i++) {
      int kind = random.nextInt(5);
      String result = "v" + i + (random.nextInt(4) == 0 ? ":64" : "");
      program.append(
          result
              + " = "
              + (kind < 3 ? RandomRules.BINARY.get(kind) : kind == 3 ? "G_FNEG" : "G_BUILD_VECTOR")
              + "/"
              + random.nextInt(4));
      for (int inputs = kind < 3 ? 2 : kind == 3 ? 1 : 1 + random.nextInt(3);
          inputs > 0;
          inputs--) {
        program.append(" " + values.get(random.nextInt(values.size())));
      }
      program.append("\n");
      values.add(result);
    }
    return program.toString();
  }
}
