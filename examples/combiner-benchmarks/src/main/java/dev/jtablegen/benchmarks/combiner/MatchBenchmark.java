package dev.jtablegen.benchmarks.combiner;

import com.example.warp.ImportedRules;
import com.example.warp.NaiveMatcher;
import com.example.warp.RandomProgram;
import com.example.warp.ir.Inst;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * The time to match at one instruction. The program is already combined, so that it stays the same
 * and every rule is tried.
 */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@OperationsPerInvocation(MatchBenchmark.INSTRUCTIONS)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@SuppressWarnings("NullAway.Init")
public class MatchBenchmark {
  static final int INSTRUCTIONS = 10_000;

  private ImportedRules.Host program;
  private NaiveMatcher naive;
  private Inst[] instructions;

  @Setup
  public void prepare(Subject subject) throws ReflectiveOperationException {
    program = subject.rules.newProgram();
    RandomProgram.fill(program, 1, 2 * INSTRUCTIONS);
    program.run();
    instructions = program.instructions().subList(0, INSTRUCTIONS).toArray(Inst[]::new);
    naive = new NaiveMatcher(subject.rules.rules(), program, (code, bound) -> false);
    if (generated() != -INSTRUCTIONS || naive() != -INSTRUCTIONS) {
      throw new IllegalStateException("a rule still matches");
    }
  }

  @Benchmark
  public int generated() {
    int sum = 0;
    for (Inst inst : instructions) {
      sum += program.combine(inst);
    }
    return sum;
  }

  @Benchmark
  public int naive() {
    int sum = 0;
    for (Inst inst : instructions) {
      sum += naive.match(inst);
    }
    return sum;
  }
}
