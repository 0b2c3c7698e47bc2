package dev.jtablegen.processor;

import static com.google.common.truth.Truth.assertThat;
import static dev.jtablegen.processor.Build.main;
import static dev.jtablegen.processor.Build.ops;

import com.sun.management.UnixOperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** A build tool's daemon makes many compilations in one JVM, some at once. */
class DaemonTest {
  private static final String TABLE =
      "td.table(\"Loads\", op).columns(CODE4, TEXT).key(\"find\", CODE4);";

  @Test
  void compilationsInOneJvmDoNotMeet() {
    List<String> results =
        IntStream.range(0, 4).parallel().mapToObj(DaemonTest::countFrom).toList();
    assertThat(results).containsExactly("1", "2", "3", "4").inOrder();
  }

  private static String countFrom(int start) {
    try {
      return Build.of(
              ops("td.def(\"c\", op.of(\"\" + ++Counter.count, 3));" + TABLE),
              "class Counter { static int count = " + start + "; }",
              main("LoadsTable.find(3).text()"))
          .run();
    } catch (ReflectiveOperationException e) {
      throw new AssertionError(e);
    }
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void compilationsInARowLeaveNoClassNoThreadAndNoOpenFile() throws InterruptedException {
    var system = (UnixOperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();
    compileAndWatch(false);
    long files = system.getOpenFileDescriptorCount();
    int threads = Thread.activeCount();
    List<WeakReference<?>> descriptions = new ArrayList<>();
    for (int n = 0; n < 200; n++) {
      descriptions.add(compileAndWatch(n % 3 == 0));
    }
    for (int tries = 0; tries < 20 && !descriptions.isEmpty(); tries++) {
      System.gc();
      Thread.sleep(50);
      descriptions.removeIf(description -> description.get() == null);
    }
    assertThat(descriptions).isEmpty();
    assertThat(Thread.activeCount()).isLessThan(threads + 10);
    assertThat(system.getOpenFileDescriptorCount()).isLessThan(files + 10);
  }

  /** Returns the class that the processor ran. */
  private static WeakReference<?> compileAndWatch(boolean fails) {
    String key = DaemonTest.class.getName();
    String statements =
        "System.getProperties().put(\"%s\", new java.lang.ref.WeakReference<>(Ops.class));"
            .formatted(key);
    Build build = Build.of(ops(statements + (fails ? "td.def(\"a\");" : TABLE)));
    assertThat(build.compile().errors()).hasSize(fails ? 1 : 0);
    return (WeakReference<?>) System.getProperties().remove(key);
  }
}
