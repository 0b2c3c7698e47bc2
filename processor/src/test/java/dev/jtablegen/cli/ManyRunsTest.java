package dev.jtablegen.cli;

import static com.google.common.truth.Truth.assertThat;

import com.sun.management.UnixOperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** A build tool's daemon makes many runs in one JVM, some at once. */
class ManyRunsTest {
  private static final int RUNS = 200;

  /** Every third run fails. */
  private static Jtblgen run(int n) {
    String td = "class C<int n> { int N = n; } def A { C c = C<%d>; } assert %d, \"no\";";
    return Jtblgen.withInput(td.formatted(n, n % 3), "-print-records", "-dump-json");
  }

  @Test
  void runsAtOnceDoNotMeet() throws Exception {
    List<Callable<Jtblgen>> runs = new ArrayList<>();
    for (int n = 0; n < RUNS; n++) {
      int number = n;
      runs.add(() -> run(number));
    }
    ExecutorService threads = Executors.newFixedThreadPool(4);
    List<Future<Jtblgen>> outcomes = threads.invokeAll(runs);
    threads.shutdown();
    for (int n = 0; n < RUNS; n++) {
      assertThat(outcomes.get(n).get()).isEqualTo(run(n));
    }
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void runsInARowLeaveNoFileOpenAndNoThread() {
    var system = (UnixOperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();
    run(1);
    long files = system.getOpenFileDescriptorCount();
    int threads = Thread.activeCount();
    for (int n = 0; n < RUNS; n++) {
      run(n);
    }
    // The last run's threads may not have ended yet.
    assertThat(Thread.activeCount()).isLessThan(threads + 10);
    assertThat(system.getOpenFileDescriptorCount()).isLessThan(files + 10);
  }
}
