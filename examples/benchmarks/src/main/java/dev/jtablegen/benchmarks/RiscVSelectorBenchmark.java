package dev.jtablegen.benchmarks;

import com.example.riscv.RiscVFeatures;
import com.example.riscv.RiscVSelector;
import com.example.riscv.compiler.Function;
import com.example.riscv.compiler.RandomProgram;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** The selector of the RISC-V example, on a function such as its compiler is tested with. */
@State(Scope.Benchmark)
@SuppressWarnings("NullAway.Init")
public class RiscVSelectorBenchmark {
  private static final RiscVFeatures FEATURES = RiscVFeatures.of(RiscVFeatures.Processor.RV64GC);

  /** The size of the function. A step is an operation, an access, a call, a choice or a loop. */
  @Param("0")
  public int steps;

  private Function function;

  @Setup(Level.Invocation)
  public void prepare() {
    function = RandomProgram.ofSteps(steps);
  }

  @Benchmark
  @Fork(jvmArgsAppend = {"-Xms2g", "-XX:+UseParallelGC"})
  public void wholeProgram() {
    new RiscVSelector<>(function, FEATURES).run();
  }
}
