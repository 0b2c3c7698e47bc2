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
import java.util.Random;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/**
 * A target of seeded random patterns, programs for it, and a selector that tries each pattern in
 * turn. No operation commutes, so that selector has one order of operands to try.
 */
final class RandomPatterns {
  private static final int BITS = 32;

  /** Patterns name the constants below this, and programs hold twice as many. */
  private static final int NUMBERS = 4;

  /** The first operations. The target declares any more itself. */
  private static final List<String> LLVM_OPERATIONS =
      List.of("G_SUB", "G_SHL", "G_LSHR", "G_ASHR", "G_SDIV", "G_UDIV", "G_SREM", "G_UREM");

  private enum Kind {
    VALUE(0),
    IMM(3),
    NUMBER(5),
    OPERATION(3);

    final int complexity;

    Kind(int complexity) {
      this.complexity = complexity;
    }
  }

  /** The number is that of a constant, or the index of an operation. */
  private record Node(Kind kind, int opcode, int number, List<Node> inputs) {
    static final Node VALUE = new Node(Kind.VALUE, -1, 0, List.of());
    static final Node IMM = new Node(Kind.IMM, WarpOpcodes.G_CONSTANT, 0, List.of());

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
              .collect(joining(", ", "(op" + number + " ", ")"));
    }
  }

  private final int seed;
  private final List<String> operations;
  private final ToIntFunction<String> opcodeNamed;

  /** In the order in which they win. Each selects the instruction that is named after its index. */
  private final List<Node> patterns;

  /** The description does not depend on {@code opcodeNamed}, which only its target can give. */
  RandomPatterns(int count, int operationCount, int seed, ToIntFunction<String> opcodeNamed) {
    this.seed = seed;
    this.opcodeNamed = opcodeNamed;
    operations =
        IntStream.range(0, operationCount)
            .mapToObj(i -> i < LLVM_OPERATIONS.size() ? LLVM_OPERATIONS.get(i) : "G_OP" + i)
            .toList();
    Set<Node> all = new LinkedHashSet<>(List.of(Node.IMM));
    for (int i = 0; i < operationCount; i++) {
      all.add(operation(i, List.of(Node.VALUE, Node.VALUE)));
    }
    Random random = new Random(seed);
    while (all.size() < count) {
      all.add(operation(random, true));
    }
    patterns = all.stream().sorted(Comparator.comparingInt(Node::complexity).reversed()).toList();
  }

  private Node operation(Random random, boolean isRoot) {
    List<Node> inputs = new ArrayList<>();
    while (inputs.size() < 2) {
      inputs.add(
          switch (random.nextInt(isRoot ? 6 : 4)) {
            case 0, 1 -> Node.VALUE;
            case 2 -> Node.IMM;
            case 3 ->
                new Node(Kind.NUMBER, WarpOpcodes.G_CONSTANT, random.nextInt(NUMBERS), List.of());
            default -> operation(random, false);
          });
    }
    return operation(random.nextInt(operations.size()), inputs);
  }

  private Node operation(int index, List<Node> inputs) {
    return new Node(Kind.OPERATION, opcodeNamed.applyAsInt(operations.get(index)), index, inputs);
  }

  String description() {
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
            class Binary : GenericInstruction {
              let Namespace = "Toy";
              let OutOperandList = (outs type0:$d);
              let InOperandList = (ins type0:$a, type0:$b);
            }
            def USE : Op;
            """);
    for (int i = 0; i < operations.size(); i++) {
      if (i >= LLVM_OPERATIONS.size()) {
        td.append("def %s : Binary;\n".formatted(operations.get(i)));
      }
      td.append("def op%1$d : SDNode<\"Toy::OP%1$d\", SDTIntBinOp>;\n".formatted(i));
      td.append("def : GINodeEquiv<%s, op%d>;\n".formatted(operations.get(i), i));
    }
    for (int i = 0; i < patterns.size(); i++) {
      List<String> leaves = new ArrayList<>();
      String source = patterns.get(i).source(leaves);
      td.append("def P%d : Op;\n".formatted(i));
      td.append("def : Pat<(i32 %s), (P%d %s)>;\n".formatted(source, i, String.join(", ", leaves)));
    }
    return td.toString();
  }

  /** Appends an instruction for each step, which reads some of the last few values. */
  void fill(Program program, int steps) {
    Random random = new Random(seed + 1);
    int[] opcodes = operations.stream().mapToInt(opcodeNamed).toArray();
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
              : program.append(opcodes[random.nextInt(opcodes.length)], BITS, inputs));
    }
    int use = opcodeNamed.applyAsInt("USE");
    values.stream()
        .filter(value -> program.useCount(value) == 0)
        .forEach(value -> program.append(use, 0, 0, new int[0], List.of(value)));
  }

  /** It has no code in common with the generator that it is compared with. */
  static final class NaiveSelector {
    private final Program program;
    private final Node[] patterns;
    private final int[] rootOpcodes;
    private final int[] opcodes;

    NaiveSelector(Program program, RandomPatterns target) {
      this.program = program;
      patterns = target.patterns.toArray(Node[]::new);
      rootOpcodes = target.patterns.stream().mapToInt(Node::opcode).toArray();
      opcodes =
          IntStream.range(0, patterns.length)
              .map(i -> target.opcodeNamed.applyAsInt("P" + i))
              .toArray();
    }

    /** Builds the instruction of the first pattern that matches. */
    void select(Inst root) {
      int opcode = program.opcode(root);
      int i = nextWith(opcode, 0);
      while (!matches(patterns[i], root.result())) {
        i = nextWith(opcode, i + 1);
      }
      List<Value> operands = new ArrayList<>();
      collect(patterns[i], root.result(), operands);
      program.build(root, opcodes[i], 0, 0, new int[] {BITS}, operands);
    }

    /** A loop of its own, without calls, is the quickest. */
    private int nextWith(int opcode, int start) {
      for (int i = start; i < rootOpcodes.length; i++) {
        if (rootOpcodes[i] == opcode) {
          return i;
        }
      }
      throw new IllegalStateException("no pattern matches");
    }

    private boolean matches(Node pattern, Value value) {
      if (program.type(value) != BITS) {
        return false;
      }
      Inst inst = program.definition(value);
      if (inst == null || program.opcode(inst) != pattern.opcode) {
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
