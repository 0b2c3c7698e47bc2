package dev.jtablegen.benchmarks;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.LongSupplier;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Times one query of the Java probe that {@link GeneratedCode} has compiled. */
@State(Scope.Benchmark)
public class ProbeBenchmark {
  /** Enough keys that a branch predictor cannot learn their order. */
  static final int KEYS = 1 << 16;

  /** A file of keys. It is named as the query's class, and lies in the root of the classes. */
  @Param("")
  public String keys = "";

  private LongSupplier probe = () -> 0;

  @Setup
  public void load() throws IOException, ReflectiveOperationException {
    probe = probeFor(Path.of(keys));
  }

  @Benchmark
  @OperationsPerInvocation(KEYS)
  public long answer() {
    return probe.getAsLong();
  }

  static LongSupplier probeFor(Path keys) throws IOException, ReflectiveOperationException {
    return classesBeside(keys)
        .loadClass("probe.Probe$" + keys.getFileName())
        .asSubclass(LongSupplier.class)
        .getConstructor(List.class)
        .newInstance(Files.readAllLines(keys));
  }

  static ClassLoader classesBeside(Path keys) throws IOException {
    return new URLClassLoader(new URL[] {keys.resolveSibling("").toUri().toURL()});
  }
}
