package dev.jtablegen.benchmarks;

import static java.util.stream.Collectors.joining;

import com.example.ir.Inst;
import com.example.ir.Value;
import com.example.warp.WarpOpcodes;
import com.example.warp.ir.Program;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/**
 * A target of seeded random patterns, programs for it, and a selector that tries each pattern in
 * turn. No operation commutes, so that selector has one order of operands to try.
 */
final class RandomPatterns {
  private static final int COUNT = 1_000;
  private static final int BITS = 32;

  /** Patterns name the constants below this, and programs hold twice as many. */
  private static final int NUMBERS = 4;

  private enum Kind {
    VALUE(-1, 0),
    IMM(WarpOpcodes.G_CONSTANT, 3),
    NUMBER(WarpOpcodes.G_CONSTANT, 5),
    SUB(WarpOpcodes.G_SUB, 3),
    SHL(WarpOpcodes.G_SHL, 3),
    SRL(WarpOpcodes.G_LSHR, 3),
    SRA(WarpOpcodes.G_ASHR, 3),
    SDIV(WarpOpcodes.G_SDIV, 3),
    UDIV(WarpOpcodes.G_UDIV, 3),
    SREM(WarpOpcodes.G_SREM, 3),
    UREM(WarpOpcodes.G_UREM, 3);

    final int opcode;
    final int complexity;

    Kind(int opcode, int complexity) {
      this.opcode = opcode;
      this.complexity = complexity;
    }
  }

  private record Node(Kind kind, int number, List<Node> inputs) {
    int complexity() {
      return kind.complexity + inputs.stream().mapToInt(Node::complexity).sum();
    }

    /** Adds the leaves that get a name, which become the operands of the pattern's instruction. */
    String source(List<String> leaves) {
      if (kind == Kind.VALUE || kind == Kind.IMM) {
        leaves.add((kind == Kind.IMM ? "imm" : "R") + ":$x" + leaves.size());
        return leaves.get(leaves.size() - 1);
      }
      return kind == Kind.NUMBER
          ? "(i32 " + number + ")"
          : inputs.stream()
              .map(input -> input.source(leaves))
              .collect(joining(", ", "(" + kind.name().toLowerCase(Locale.ROOT) + " ", ")"));
    }
  }

  private static final List<Kind> OPERATIONS =
      List.of(Kind.SUB, Kind.SHL, Kind.SRL, Kind.SRA, Kind.SDIV, Kind.UDIV, Kind.SREM, Kind.UREM);

  /** In the order in which they win. Each selects the instruction that is named after its index. */
  private static final List<Node> PATTERNS = patterns();

  private RandomPatterns() {}

  private static List<Node> patterns() {
    Node value = new Node(Kind.VALUE, 0, List.of());
    Set<Node> patterns = new LinkedHashSet<>(List.of(new Node(Kind.IMM, 0, List.of())));
    OPERATIONS.forEach(kind -> patterns.add(new Node(kind, 0, List.of(value, value))));
    Random random = new Random(1);
    while (patterns.size() < COUNT) {
      patterns.add(operation(random, true));
    }
    return patterns.stream().sorted(Comparator.comparingInt(Node::complexity).reversed()).toList();
  }

  private static Node operation(Random random, boolean isRoot) {
    List<Node> inputs = new ArrayList<>();
    while (inputs.size() < 2) {
      inputs.add(
          switch (random.nextInt(isRoot ? 6 : 4)) {
            case 0, 1 -> new Node(Kind.VALUE, 0, List.of());
            case 2 -> new Node(Kind.IMM, 0, List.of());
            case 3 -> new Node(Kind.NUMBER, random.nextInt(NUMBERS), List.of());
            default -> operation(random, false);
          });
    }
    return new Node(OPERATIONS.get(random.nextInt(OPERATIONS.size())), 0, inputs);
  }

  static String description() {
    StringBuilder td =
        new StringBuilder(
            """
            include "llvm/Target/Target.td"
            include "llvm/Target/TargetSelectionDAG.td"
            def Info : InstrInfo;
            def Toy : Target { let InstructionSet = Info; }
            def R0 : Register<"r0">;
            def R : RegisterClass<"Toy", [i32], 32, (add R0)>;
            class Op : Instruction {
              let Namespace = "Toy";
              let OutOperandList = (outs R:$d);
              let InOperandList = (ins variable_ops);
              let hasSideEffects = false;
            }
            """);
    for (int i = 0; i < COUNT; i++) {
      List<String> leaves = new ArrayList<>();
      String source = PATTERNS.get(i).source(leaves);
      td.append("def P%d : Op;\n".formatted(i));
      td.append("def : Pat<(i32 %s), (P%d %s)>;\n".formatted(source, i, String.join(", ", leaves)));
    }
    return td.toString();
  }

  /** Appends an instruction for each step, which reads some of the last few values. */
  static void fill(Program program, int steps) {
    Random random = new Random(2);
    List<Value> values = new ArrayList<>(List.of(program.parameter(BITS)));
    for (int step = 0; step < steps; step++) {
      Value[] inputs =
          random
              .ints(2, Math.max(0, values.size() - 4), values.size())
              .mapToObj(values::get)
              .toArray(Value[]::new);
      values.add(
          random.nextInt(4) == 0
              ? program.appendConstant(BITS, random.nextInt(2 * NUMBERS))
              : program.append(
                  OPERATIONS.get(random.nextInt(OPERATIONS.size())).opcode, BITS, inputs));
    }
    values.stream().filter(value -> program.useCount(value) == 0).forEach(program::export);
  }

  /** It has no code in common with the generator that it is compared with. */
  static final class NaiveSelector {
    private final Program program;
    private final int[] opcodes;
    private final int[] rootOpcodes = PATTERNS.stream().mapToInt(it -> it.kind.opcode).toArray();

    NaiveSelector(Program program, ToIntFunction<String> opcodeNamed) {
      this.program = program;
      opcodes = IntStream.range(0, COUNT).map(i -> opcodeNamed.applyAsInt("P" + i)).toArray();
    }

    /** Builds the instruction of the first pattern that matches. */
    void select(Inst root) {
      int opcode = program.opcode(root);
      for (int i = 0; i < COUNT; i++) {
        if (rootOpcodes[i] == opcode && matches(PATTERNS.get(i), root.result())) {
          List<Value> operands = new ArrayList<>();
          collect(PATTERNS.get(i), root.result(), operands);
          program.build(root, opcodes[i], 0, 0, new int[] {BITS}, operands);
          return;
        }
      }
    }

    private boolean matches(Node pattern, Value value) {
      if (program.type(value) != BITS) {
        return false;
      }
      Inst inst = program.definition(value);
      if (inst == null || program.opcode(inst) != pattern.kind.opcode) {
        return pattern.kind == Kind.VALUE;
      }
      return pattern.inputs.isEmpty()
          ? pattern.kind == Kind.IMM || program.isConstant(value, pattern.number)
          : matches(pattern.inputs.get(0), inst.input(0))
              && matches(pattern.inputs.get(1), inst.input(1));
    }

    private void collect(Node pattern, Value value, List<Value> operands) {
      Inst inst = program.definition(value);
      if (inst == null || pattern.kind == Kind.VALUE) {
        operands.add(value);
      } else if (pattern.kind == Kind.IMM) {
        operands.add(program.immediate(program.number(inst.input(0))));
      } else {
        for (int i = 0; i < pattern.inputs.size(); i++) {
          collect(pattern.inputs.get(i), inst.input(i), operands);
        }
      }
    }
  }
}
