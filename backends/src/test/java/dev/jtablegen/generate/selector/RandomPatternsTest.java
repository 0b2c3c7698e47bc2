package dev.jtablegen.generate.selector;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.util.stream.Collectors.joining;

import dev.jtablegen.backend.GeneratedJava;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The generated selector beside one that tries each pattern in turn, on random ones of both. */
final class RandomPatternsTest {
  private static final Map<String, String> OPCODES =
      Map.of("add", "G_ADD", "sub", "G_SUB", "xor", "G_XOR", "load", "G_LOAD", "store", "G_STORE");
  private static final Map<String, Integer> COMPLEXITIES =
      Map.of("value", 0, "number", 5, "load", 4, "store", 4);
  private static final List<String> OPERATIONS = List.of("add", "sub", "xor", "load");

  /** A node of a pattern or of a program. A leaf is a "value", a "number" or any "imm". */
  private record Node(String kind, String name, int number, List<Node> inputs) {
    String source() {
      return switch (kind) {
        case "value" -> "R:$" + name;
        case "imm" -> "imm:$" + name;
        case "number" -> "(i32 " + number + ")";
        default -> inputs.stream().map(Node::source).collect(joining(", ", "(" + kind + " ", ")"));
      };
    }

    List<Node> all() {
      List<Node> all = new ArrayList<>(List.of(this));
      inputs.forEach(input -> all.addAll(input.all()));
      return all;
    }
  }

  /** Its instruction is named after its index, and takes the named leaves. */
  private record Rule(int index, Node source, boolean needsFeature) {
    int complexity() {
      return source.all().stream().mapToInt(node -> COMPLEXITIES.getOrDefault(node.kind, 3)).sum();
    }
  }

  private final Random random = new Random(Long.getLong("seed", 19));
  private final List<Rule> rules = new ArrayList<>();
  private int names;

  /** Few patterns build their instructions in place; many need several sieves for one opcode. */
  @ParameterizedTest
  @ValueSource(ints = {60, 600})
  void selectsWhatTryingEachPatternDoes(int count, @TempDir Path folder) throws IOException {
    while (rules.size() < count) {
      String root = random.nextInt(6) == 0 ? "store" : OPERATIONS.get(random.nextInt(4));
      rules.add(
          new Rule(rules.size(), operation(root, 1 + random.nextInt(2)), random.nextInt(4) == 0));
    }
    for (String kind : List.of("add", "sub", "xor", "load", "store")) {
      rules.add(new Rule(rules.size(), operation(kind, -1), false));
    }
    rules.add(new Rule(rules.size(), leaf("imm"), false));
    GeneratedJava java =
        Selectors.compile(
            folder,
            description(),
            """
            public static String select(String text, String features) {
              Program program = new Program(text, 32);
              new ToySelector<>(program, ToyFeatures.parse(features)).run();
              return program.toString();
            }
            """);
    assertThat(Selectors.longestMethod(folder)).isLessThan(8_000);
    rules.sort(Comparator.comparingInt(rule -> -rule.complexity()));
    Set<String> used = new HashSet<>();
    for (int i = 0; i < 500; i++) {
      List<Node> program = program();
      String text = program.stream().map(RandomPatternsTest::line).collect(joining("; "));
      boolean hasFeature = random.nextBoolean();
      String expected = new Naive(program, hasFeature).run();
      assertWithMessage(text)
          .that(java.call("p.Main", "select", text, hasFeature ? "+x" : ""))
          .isEqualTo(expected);
      used.addAll(List.of(expected.split("[ ;]")));
    }
    assertThat(used.stream().filter(word -> word.startsWith("P")).count()).isAtLeast(count / 8);
  }

  private Node operation(String kind, int depth) {
    List<Node> inputs = new ArrayList<>();
    while (inputs.size() < (kind.equals("load") ? 1 : 2)) {
      int choice = depth < 0 ? 2 : random.nextInt(depth > 1 ? 8 : 4);
      inputs.add(
          choice < 4
              ? leaf(List.of("imm", "number", "value", "value").get(choice))
              : operation(OPERATIONS.get(choice - 4), depth - 1));
    }
    return new Node(kind, "", 0, inputs);
  }

  private Node leaf(String kind) {
    return new Node(kind, kind.equals("number") ? "" : "x" + names++, random.nextInt(3), List.of());
  }

  private String description() {
    StringBuilder td =
        new StringBuilder(
            """
            include "llvm/Target/Target.td"
            include "llvm/Target/TargetSelectionDAG.td"
            def Info : InstrInfo;
            def Toy : Target { let InstructionSet = Info; }
            def X : SubtargetFeature<"x", "HasX", "true", "">;
            def HasX : Predicate<"Subtarget->hasX()">, AssemblerPredicate<(all_of X)>;
            def R0 : Register<"r0">;
            def R : RegisterClass<"Toy", [i32], 32, (add R0)>;
            class Op<dag results, bit stores> : Instruction {
              let Namespace = "Toy";
              let OutOperandList = results;
              let InOperandList = (ins variable_ops);
              let hasSideEffects = false;
              let mayLoad = false;
              let mayStore = stores;
            }
            def USE : Op<(outs), 0>;
            """);
    for (Rule rule : rules) {
      boolean stores = rule.source.kind.equals("store");
      String leaves =
          rule.source.all().stream()
              .filter(it -> !it.name.isEmpty())
              .map(Node::source)
              .collect(joining(", "));
      td.append(
          "def P%d : Op<%s>;\ndef : Pat<%s, (P%1$d %s)>, Requires<[%s]>;\n"
              .formatted(
                  rule.index,
                  stores ? "(outs), 1" : "(outs R:$d), 0",
                  stores ? rule.source.source() : "(i32 " + rule.source.source() + ")",
                  leaves,
                  rule.needsFeature ? "HasX" : ""));
    }
    return td.toString();
  }

  private List<Node> program() {
    List<Node> program = new ArrayList<>();
    List<Node> values = new ArrayList<>(List.of(leaf("value")));
    while (program.size() < 14) {
      String kind =
          List.of("add", "sub", "xor", "load", "load", "store", "number", "number")
              .get(random.nextInt(8));
      int count = kind.equals("number") ? 0 : kind.equals("load") ? 1 : 2;
      List<Node> inputs =
          IntStream.range(0, count)
              .mapToObj(i -> values.get(Math.max(0, values.size() - 1 - random.nextInt(4))))
              .toList();
      Node node = new Node(kind, "x" + names++, random.nextInt(4), inputs);
      program.add(node);
      if (!kind.equals("store")) {
        values.add(node);
      }
    }
    program.add(new Node("USE", "use", 0, List.of(values.get(values.size() - 1))));
    return program;
  }

  private static String line(Node node) {
    return node.kind.equals("number")
        ? node.name + " = G_CONSTANT #" + node.number
        : line(
            node,
            OPCODES.getOrDefault(node.kind, node.kind),
            node.inputs.stream().map(Node::name).toList());
  }

  private static String line(Node node, String opcode, List<String> inputs) {
    boolean hasResult = !node.kind.equals("store") && !node.kind.equals("USE");
    return (hasResult ? node.name + " = " : "")
        + opcode
        + inputs.stream().map(it -> " " + it).collect(joining());
  }

  /** Selects from the last instruction to the first, by the manual's words alone. */
  private final class Naive {
    private final List<Node> program;
    private final boolean hasFeature;

    /** One entry for each use by an instruction that is in the program. */
    private final List<String> uses = new ArrayList<>();

    private final Set<String> absorbed = new HashSet<>();

    Naive(List<Node> program, boolean hasFeature) {
      this.program = program;
      this.hasFeature = hasFeature;
      program.forEach(node -> node.inputs.forEach(input -> uses.add(input.name)));
    }

    String run() {
      List<String> lines = new ArrayList<>(List.of(line(program.get(program.size() - 1))));
      for (int at = program.size() - 2; at >= 0; at--) {
        Node root = program.get(at);
        if (root.kind.equals("store") || uses.contains(root.name)) {
          lines.add(0, select(root, at));
        } else {
          remove(root);
        }
      }
      return String.join("; ", lines);
    }

    private String select(Node root, int at) {
      for (Rule rule : rules) {
        for (int swaps = 0; swaps < 8 && (hasFeature || !rule.needsFeature); swaps++) {
          Attempt attempt = new Attempt(at, swaps);
          if (attempt.matches(rule.source, root, List.of())) {
            remove(root);
            attempt.taken.forEach(this::remove);
            uses.addAll(attempt.operands.values());
            List<String> operands =
                rule.source.all().stream()
                    .filter(leaf -> !leaf.name.isEmpty())
                    .map(leaf -> attempt.operands.get(leaf.name))
                    .toList();
            return line(root, "P" + rule.index, operands);
          }
        }
      }
      throw new AssertionError(root);
    }

    private void remove(Node node) {
      if (absorbed.add(node.name)) {
        node.inputs.forEach(input -> uses.remove(input.name));
      }
    }

    private final class Attempt {
      final Map<String, String> operands = new HashMap<>();
      final List<Node> taken = new ArrayList<>();
      private final int at;
      private int swaps;

      Attempt(int at, int swaps) {
        this.at = at;
        this.swaps = swaps;
      }

      /** {@code below} leads from an input of the root down to {@code node}. */
      boolean matches(Node pattern, Node node, List<Node> below) {
        if (pattern.inputs.isEmpty()) {
          operands.put(pattern.name, pattern.kind.equals("value") ? node.name : "#" + node.number);
          return pattern.kind.equals("value")
              || (node.kind.equals("number")
                  && (pattern.kind.equals("imm") || pattern.number == node.number));
        } else if (!pattern.kind.equals(node.kind)
            || (node.kind.equals("load") && !canTake(below))) {
          return false;
        }
        int swap = 0;
        if (List.of("add", "xor").contains(node.kind)
            && !pattern.inputs.stream().allMatch(input -> input.kind.equals("value"))) {
          swap = swaps & 1;
          swaps >>= 1;
        }
        for (int i = 0; i < node.inputs.size(); i++) {
          List<Node> further = new ArrayList<>(below);
          further.add(node.inputs.get(i));
          if (!matches(pattern.inputs.get(i ^ swap), node.inputs.get(i), further)) {
            return false;
          }
        }
        return true;
      }

      private boolean canTake(List<Node> chain) {
        taken.addAll(chain);
        return chain.isEmpty()
            || (chain.stream().allMatch(it -> uses.indexOf(it.name) == uses.lastIndexOf(it.name))
                && program.subList(program.indexOf(chain.get(chain.size() - 1)), at).stream()
                    .noneMatch(it -> it.kind.equals("store")));
      }
    }
  }
}
