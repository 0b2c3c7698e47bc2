package dev.jtablegen.benchmarks.lookups;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.LongSupplier;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Times the Java probe that {@link LookupRace} has compiled. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(NANOSECONDS)
@Fork(1)
@Warmup(
    iterations = LookupBenchmark.ROUNDS,
    time = LookupBenchmark.ROUND_MILLIS,
    timeUnit = MILLISECONDS)
@Measurement(
    iterations = LookupBenchmark.ROUNDS,
    time = LookupBenchmark.ROUND_MILLIS,
    timeUnit = MILLISECONDS)
public class LookupBenchmark {
  /** Enough keys that a branch predictor cannot learn their order. */
  static final int KEYS = 1 << 16;

  static final int ROUNDS = 5;
  static final int ROUND_MILLIS = 200;

  /** A file of keys, in the folder that holds the probe's classes. */
  @Param("")
  public String keys = "";

  private LongSupplier probe = () -> 0;

  @Setup
  public void load() throws IOException, ReflectiveOperationException {
    probe = probeFor(Path.of(keys));
  }

  @Benchmark
  @OperationsPerInvocation(KEYS)
  public long lookUp() {
    return probe.getAsLong();
  }

  static LongSupplier probeFor(Path keys) throws IOException, ReflectiveOperationException {
    URL[] classes = {keys.resolveSibling("").toUri().toURL()};
    return new URLClassLoader(classes)
        .loadClass("probe.Probe")
        .asSubclass(LongSupplier.class)
        .getConstructor(List.class)
        .newInstance(Files.readAllLines(keys));
  }
}
