package dev.jtablegen.benchmarks;

import com.example.ir.Inst;
import com.example.ir.Value;
import com.example.warp.ir.Program;
import dev.jtablegen.benchmarks.RandomPatterns.NaiveSelector;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** The selector of {@link RandomPatterns}, on random programs in Warp's IR. */
@State(Scope.Benchmark)
@SuppressWarnings("NullAway.Init")
public class SelectorBenchmark {
  static final String GLUE =
      """
      package toy;

      import com.example.ir.*;
      import com.example.warp.ir.*;
      import dev.jtablegen.benchmarks.SelectorBenchmark.Host;

      public final class Glue extends Host implements ToySelectionIr<Inst, Value> {
        private final ToySelector<Inst, Value> selector = new ToySelector<>(this);

        public void select(Inst inst) { selector.select(inst); }
        public void run() { selector.run(); }
        public int opcodeNamed(String name) { return ToyOpcodes.named(name); }
        public Value register(int id) { throw new AssertionError(); }
        public int memoryBits(Inst access) { throw new AssertionError(); }
        public void constrain(Inst inst, int operand, int registerClass) {}
      }
      """;

  private static final int INSTRUCTIONS = 10_000;

  /** A program together with the generated selector that works on it. */
  public abstract static class Host extends Program {
    /** If set, the program stays as it is, and this gets the inputs and opcodes to be built. */
    private @Nullable ObjIntConsumer<List<Value>> insteadOfBuilding;

    protected Host() {}

    public abstract void select(Inst inst);

    public abstract void run();

    public abstract int opcodeNamed(String name);

    @Override
    public boolean hasEffects(Inst inst) {
      return resultCount(inst) == 0;
    }

    @Override
    public Inst build(
        Inst place, int opcode, int intrinsic, int flags, int[] types, List<Value> inputs) {
      if (insteadOfBuilding == null) {
        return super.build(place, opcode, intrinsic, flags, types, inputs);
      }
      insteadOfBuilding.accept(inputs, opcode);
      return place;
    }

    @Override
    public void replace(Value old, Value with) {
      if (insteadOfBuilding == null) {
        super.replace(old, with);
      }
    }

    @Override
    public void erase(Inst inst) {
      if (insteadOfBuilding == null) {
        super.erase(inst);
      }
    }
  }

  /** Where the selector has been compiled. */
  @Param("")
  public String folder;

  /** The size of the program. */
  @Param("0")
  public int steps;

  @Param("0")
  public int patterns;

  @Param("0")
  public int operations;

  @Param("0")
  public int seed;

  private Class<? extends Host> host;
  private RandomPatterns target;

  @Setup
  public void load() throws Exception {
    ClassLoader classes = ProbeBenchmark.classesBeside(Path.of(folder, "toy"));
    host = classes.loadClass("toy.Glue").asSubclass(Host.class);
    Host empty = host.getConstructor().newInstance();
    target = new RandomPatterns(patterns, operations, seed, empty::opcodeNamed);
  }

  private Host newProgram() throws ReflectiveOperationException {
    Host program = host.getConstructor().newInstance();
    target.fill(program, steps);
    return program;
  }

  /** A frozen program, on which both selectors have made the same choices. */
  @State(Scope.Benchmark)
  @SuppressWarnings("NullAway.Init")
  public static class Frozen {
    private Host program;
    private NaiveSelector naive;
    private Inst[] instructions;

    @Setup
    public void prepare(SelectorBenchmark benchmark) throws ReflectiveOperationException {
      program = benchmark.newProgram();
      instructions = program.instructions().subList(0, INSTRUCTIONS).toArray(Inst[]::new);
      naive = new NaiveSelector(program, benchmark.target);
      if (!choices(program::select).equals(choices(naive::select))) {
        throw new IllegalStateException("the selectors differ");
      }
    }

    private List<Object> choices(Consumer<Inst> selector) {
      List<Object> choices = new ArrayList<>();
      program.insteadOfBuilding =
          (inputs, opcode) -> {
            choices.add(opcode);
            inputs.forEach(input -> choices.add(Objects.requireNonNullElse(input.held(), input)));
          };
      Arrays.stream(instructions).forEach(selector);
      return choices;
    }

    private void discardIn(Blackhole hole) {
      program.insteadOfBuilding =
          (inputs, opcode) -> {
            hole.consume(opcode);
            hole.consume(inputs);
          };
    }
  }

  /** A new program for each invocation. */
  @State(Scope.Benchmark)
  @SuppressWarnings("NullAway.Init")
  public static class Fresh {
    private Host program;

    @Setup(Level.Invocation)
    public void prepare(SelectorBenchmark benchmark) throws ReflectiveOperationException {
      program = benchmark.newProgram();
    }
  }

  @Benchmark
  @OperationsPerInvocation(INSTRUCTIONS)
  public void generated(Frozen frozen, Blackhole hole) {
    frozen.discardIn(hole);
    for (Inst inst : frozen.instructions) {
      frozen.program.select(inst);
    }
  }

  @Benchmark
  @OperationsPerInvocation(INSTRUCTIONS)
  public void naive(Frozen frozen, Blackhole hole) {
    frozen.discardIn(hole);
    for (Inst inst : frozen.instructions) {
      frozen.naive.select(inst);
    }
  }

  @Benchmark
  @Fork(jvmArgsAppend = {"-Xms2g", "-XX:+UseParallelGC"})
  public void wholeProgram(Fresh fresh) {
    fresh.program.run();
  }
}
