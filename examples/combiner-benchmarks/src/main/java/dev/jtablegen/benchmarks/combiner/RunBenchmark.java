package dev.jtablegen.benchmarks.combiner;

import com.example.warp.ImportedRules;
import com.example.warp.RandomProgram;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The time to take a fresh program to its fixed point, as the program grows. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(
    value = 1,
    jvmArgsAppend = {"-Xms2g", "-XX:+UseParallelGC"})
@Warmup(iterations = 3, time = 2)
@Measurement(iterations = 5, time = 2)
@SuppressWarnings("NullAway.Init")
public class RunBenchmark {
  /** Each step is about two instructions. */
  @Param({"1000", "10000", "100000"})
  public int steps;

  private ImportedRules.Host program;

  @Setup(Level.Invocation)
  public void prepare(Subject subject) throws ReflectiveOperationException {
    program = subject.rules.newProgram();
    RandomProgram.fill(program, 1, steps);
  }

  @Benchmark
  public boolean run() {
    return program.run();
  }
}
