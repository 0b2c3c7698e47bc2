package dev.jtablegen.benchmarks;

import com.example.ir.Inst;
import com.example.warp.ImportedRules;
import com.example.warp.NaiveMatcher;
import com.example.warp.RandomProgram;
import java.nio.file.Path;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** AArch64's pre-legalizer rules, generated as Java, on random programs in Warp's IR. */
@State(Scope.Benchmark)
@SuppressWarnings("NullAway.Init")
public class CombinerBenchmark {
  private static final int INSTRUCTIONS = 10_000;

  /** LLVM's source tree. */
  @Param("")
  public String source;

  /** Where the combiner is generated and compiled. */
  @Param("")
  public String folder;

  /** The size of the program. Each step is about two instructions. */
  @Param("0")
  public int steps;

  private ImportedRules rules;

  @Setup
  public void importRules() throws Exception {
    LlvmTarget target = new LlvmTarget(Path.of(source), "AArch64");
    rules =
        new ImportedRules(
            target.mainFile(),
            target.includePath(),
            target.name(),
            "AArch64PreLegalizerCombiner",
            Path.of(folder));
  }

  private ImportedRules.Host newProgram() throws ReflectiveOperationException {
    ImportedRules.Host program = rules.newProgram();
    RandomProgram.fill(program, 1, steps);
    return program;
  }

  /** A program that is already combined, so that it stays the same and every rule is tried. */
  @State(Scope.Benchmark)
  @SuppressWarnings("NullAway.Init")
  public static class Combined {
    private ImportedRules.Host program;
    private NaiveMatcher naive;
    private Inst[] instructions;

    @Setup
    public void prepare(CombinerBenchmark benchmark) throws ReflectiveOperationException {
      program = benchmark.newProgram();
      program.run();
      instructions = program.instructions().subList(0, INSTRUCTIONS).toArray(Inst[]::new);
      naive = new NaiveMatcher(benchmark.rules.rules(), program, (code, bound) -> false);
      if (benchmark.generated(this) != -INSTRUCTIONS || benchmark.naive(this) != -INSTRUCTIONS) {
        throw new IllegalStateException("a rule still matches");
      }
    }
  }

  /** A new program for each invocation. */
  @State(Scope.Benchmark)
  @SuppressWarnings("NullAway.Init")
  public static class Fresh {
    private ImportedRules.Host program;

    @Setup(Level.Invocation)
    public void prepare(CombinerBenchmark benchmark) throws ReflectiveOperationException {
      program = benchmark.newProgram();
    }
  }

  @Benchmark
  @OperationsPerInvocation(INSTRUCTIONS)
  public int generated(Combined combined) {
    int sum = 0;
    for (Inst inst : combined.instructions) {
      sum += combined.program.combine(inst);
    }
    return sum;
  }

  @Benchmark
  @OperationsPerInvocation(INSTRUCTIONS)
  public int naive(Combined combined) {
    int sum = 0;
    for (Inst inst : combined.instructions) {
      sum += combined.naive.match(inst);
    }
    return sum;
  }

  @Benchmark
  @Fork(jvmArgsAppend = {"-Xms2g", "-XX:+UseParallelGC"})
  public boolean wholeProgram(Fresh fresh) {
    return fresh.program.run();
  }
}
