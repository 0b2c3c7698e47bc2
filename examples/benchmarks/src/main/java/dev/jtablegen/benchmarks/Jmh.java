package dev.jtablegen.benchmarks;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs a benchmark in a JVM of its own, for as many rounds again to warm it up. */
record Jmh(int rounds, int roundMillis) {
  /** JMH's own few objects, spread over the operations of a round, stay below this. */
  static final double NO_BYTES = 0.05;

  /** The time of an operation in the fastest round, and the bytes that it allocates. */
  record Score(double nanos, double bytes) {}

  static Jmh of(Effort effort) {
    return effort.choose(new Jmh(1, 50), new Jmh(4, 100), new Jmh(5, 1_000));
  }

  Score run(Class<?> type, String method, Map<String, String> parameters) throws RunnerException {
    ChainedOptionsBuilder options =
        new OptionsBuilder()
            .include(Pattern.quote(type.getName() + "." + method))
            .mode(Mode.AverageTime)
            .timeUnit(NANOSECONDS)
            .forks(1)
            .warmupIterations(rounds)
            .warmupTime(TimeValue.milliseconds(roundMillis))
            .measurementIterations(rounds)
            .measurementTime(TimeValue.milliseconds(roundMillis))
            .addProfiler(GCProfiler.class)
            .verbosity(VerboseMode.SILENT)
            .shouldFailOnError(true);
    parameters.forEach(options::param);
    RunResult result = new Runner(options.build()).runSingle();
    return new Score(
        result.getPrimaryResult().getStatistics().getMin(),
        Objects.requireNonNull(result.getSecondaryResults().get("gc.alloc.rate.norm")).getScore());
  }
}
